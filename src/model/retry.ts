// Retries failed model requests. `api-errors.ts` and `transport.ts` decide which failures are `transient`.
//
// On a 429, every request in the pool waits for the backoff or for `Retry-After`, whichever is longer. The request is
// then sent again: up to 10 attempts while other requests succeed, and without a count while none does. After two
// minutes of nothing but errors, or a longer `Retry-After`, the run stops with the reason `provider`.
import { Halt } from "../base/errors.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";

const MAX_ATTEMPTS = 4;
const MAX_EMPTY_ATTEMPTS = 3;
/** Higher, because under a rate limit it is chance which request is refused. */
const MAX_BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 15_000;
/** How long a provider may give nothing but errors before the run stops. */
const MAX_OUTAGE_MS = 120_000;
/** The same for an endpoint that has never been reached, where a wrong URL is likelier than an outage. */
const MAX_NEVER_REACHED_MS = 5_000;
/** Lets two waits of a minute, the usual `Retry-After`, fit into `MAX_OUTAGE_MS`. */
const OUTAGE_GRACE_MS = 5_000;
/** Fewer failures, or fewer failing requests, may be bad luck or the fault of those requests. */
const MIN_OUTAGE_FAILURES = 3;
/** Requests that fail within this time share one notice. */
const NOTICE_GAP_MS = 1_000;

export interface Retries {
  wrap(model: Model): Model;
}

/** A period in which the pool has had nothing but transient errors. Any other response ends it. */
interface Outage {
  since: number;
  failures: number;
  /** The requests whose first failure fell in this period. One that was failing before may be at fault itself. */
  requests: number;
}

/** One request's transient failures. */
interface RetryState {
  failures: number;
  /** The outage in which it first failed. If that is over, other requests have succeeded since. */
  outage?: Outage;
}

/** The models that it wraps share their waits, and all reject with the same `Halt` once the run gives up. */
export function createRetries(notice: (message: string) => void): Retries {
  const gaveUp = new AbortController();
  let outage: Outage | undefined;
  let everReached = false;
  let poolResumesAt = 0;
  let nextNoticeAt = 0;

  async function complete(model: Model, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const state: RetryState = { failures: 0 };
    let emptyReplies = 0;
    let retryAt = 0;
    while (true) {
      await waitUntil(retryAt, signal);
      try {
        const reply = await model.complete(request, signal);
        endOutage();
        return reply;
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        if (error.kind === "transient") {
          retryAt = scheduleRetry(error, state);
          continue;
        }
        endOutage();
        if (error.kind !== "empty" || ++emptyReplies >= MAX_EMPTY_ATTEMPTS) throw error;
      }
    }
  }

  /** Returns the time of the next attempt, or throws if there is to be none. */
  function scheduleRetry(error: ModelError, state: RetryState): number {
    everReached ||= error.facts.providerState !== "unreachable";
    outage ??= { since: performance.now(), failures: 0, requests: 0 };
    outage.failures++;
    state.failures++;
    if (!state.outage) {
      state.outage = outage;
      outage.requests++;
    }

    const giveUpInMs = outage.since + (everReached ? MAX_OUTAGE_MS : MAX_NEVER_REACHED_MS) - performance.now();
    const halt = reasonToGiveUp(error, outage, giveUpInMs);
    if (halt) gaveUp.abort(halt);
    gaveUp.signal.throwIfAborted();
    if (!shouldRetry(error, state, outage)) throw error;

    const backoff = Math.min(backoffMs(state.failures), Math.max(0, Math.ceil(giveUpInMs)));
    const waitMs = Math.max(backoff, error.facts.retryAfterMs ?? 0);
    const retryAt = performance.now() + waitMs;
    if (affectsAll(error)) poolResumesAt = Math.max(poolResumesAt, retryAt);
    if (retryAt >= nextNoticeAt) {
      notice(`${error.message} ${affectsAll(error) ? "All requests wait" : "Trying again in"} ${seconds(waitMs)}.`);
      nextNoticeAt = retryAt + NOTICE_GAP_MS;
    }
    return retryAt;
  }

  function endOutage(): void {
    everReached = true;
    outage = undefined;
  }

  async function waitUntil(time: number, signal: AbortSignal): Promise<void> {
    const leftMs = (): number => Math.max(time, poolResumesAt) - performance.now();
    while (leftMs() > 0) await sleep(Math.ceil(leftMs()), AbortSignal.any([signal, gaveUp.signal]));
    signal.throwIfAborted();
    gaveUp.signal.throwIfAborted();
  }

  return { wrap: (model) => ({ complete: (request, signal) => complete(model, request, signal) }) };
}

/** Whether the whole run should stop after this error, and why. */
function reasonToGiveUp(error: ModelError, outage: Outage, giveUpInMs: number): Halt | undefined {
  const { retryAfterMs = 0 } = error.facts;
  const persistent = outage.failures >= MIN_OUTAGE_FAILURES;
  if (persistent && giveUpInMs <= 0) {
    const lasted = seconds(performance.now() - outage.since);
    return new Halt("provider", `The provider gave nothing but errors for ${lasted}. ${error.message}`);
  }
  if (retryAfterMs > (persistent ? giveUpInMs : MAX_OUTAGE_MS) + OUTAGE_GRACE_MS) {
    const message = `The provider asks for a wait of ${seconds(retryAfterMs)}; run the review again then.`;
    return new Halt("provider", `${message} ${error.message}`);
  }
  return undefined;
}

/** While the provider is down for every request, attempts that cost nothing are not limited. */
function shouldRetry(error: ModelError, state: RetryState, outage: Outage): boolean {
  if (error.facts.cost !== "nothing") return state.failures < MAX_ATTEMPTS;
  const noneSucceededSince = state.outage === outage;
  if (noneSucceededSince && (affectsAll(error) || outage.requests >= MIN_OUTAGE_FAILURES)) return true;
  return state.failures < (affectsAll(error) ? MAX_BUSY_ATTEMPTS : MAX_ATTEMPTS);
}

/** A rate limit, an overload or a network failure, as opposed to an error that this one request may have caused. */
function affectsAll({ facts }: ModelError): boolean {
  return facts.providerState !== undefined || facts.retryAfterMs !== undefined;
}

/** Exponential, with up to 25% of jitter so that requests that failed together do not retry together. */
function backoffMs(failures: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** (failures - 1), MAX_BACKOFF_MS) * (1 - Math.random() / 4);
}

/** Rejects with the signal's own reason, which `timers/promises` would wrap. */
function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      signal.onabort = null;
      resolve();
    }, ms);
    signal.onabort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
  });
}

function seconds(ms: number): string {
  return `${Math.max(1, Math.round(ms / 1000))}s`;
}
