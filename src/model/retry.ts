import { Halt } from "../base/errors.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";

const EMPTY_ATTEMPTS = 3;
const ATTEMPTS = 4;
/** Under a rate limit, which request is turned away is chance. */
const BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 15_000;
/** Requests that fail together make one notice. */
const NOTICE_GAP_MS = 1_000;

export interface Retries {
  wrap(model: Model): Model;
}

/** One request's transient failures. */
interface Trial {
  failures: number;
  /** The outage that its first failure fell into. Once that is over, others have succeeded where it has not. */
  outage?: Outage;
}

/**
 * Retries for a whole pool: every model that it wraps waits when the provider asks for that, and rejects with one
 * `Halt` once the provider is given up.
 */
export function createRetries(notice: (message: string) => void): Retries {
  const stopped = new AbortController();
  let outage: Outage | undefined;
  let reached = false;
  let resumeAt = 0;
  let quietUntil = 0;

  function answered(): void {
    reached = true;
    outage = undefined;
  }

  /** Gives the time of the next attempt, or throws if there is to be none. */
  function failed(error: ModelError, trial: Trial): number {
    const { trouble, retryAfterMs } = error.facts;
    reached ||= trouble !== "unreachable";
    outage ??= startOutage();
    outage.failures++;
    trial.failures++;
    if (!trial.outage) {
      trial.outage = outage;
      outage.requests++;
    }

    const halt = haltFor(error, outage, reached);
    if (halt) stopped.abort(halt);
    stopped.signal.throwIfAborted();
    if (!deservesAnother(error, trial, outage)) throw error;

    const backoff = Math.min(backoffMs(trial.failures), Math.max(0, Math.ceil(patienceLeftMs(outage, reached))));
    const waitMs = Math.max(backoff, retryAfterMs ?? 0);
    const retryAt = performance.now() + waitMs;
    const everyone = trouble !== undefined || retryAfterMs !== undefined;
    if (everyone) resumeAt = Math.max(resumeAt, retryAt);
    if (retryAt >= quietUntil) {
      notice(`${error.message} ${everyone ? "All requests wait" : "Trying again in"} ${seconds(waitMs)}.`);
      quietUntil = retryAt + NOTICE_GAP_MS;
    }
    return retryAt;
  }

  async function waitUntil(time: number, signal: AbortSignal): Promise<void> {
    const left = (): number => Math.max(time, resumeAt) - performance.now();
    while (left() > 0) await sleep(Math.ceil(left()), AbortSignal.any([signal, stopped.signal]));
    signal.throwIfAborted();
    stopped.signal.throwIfAborted();
  }

  async function complete(model: Model, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const trial: Trial = { failures: 0 };
    let empties = 0;
    let retryAt = 0;
    while (true) {
      await waitUntil(retryAt, signal);
      try {
        const reply = await model.complete(request, signal);
        answered();
        return reply;
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        if (error.kind === "transient") {
          retryAt = failed(error, trial);
          continue;
        }
        answered();
        if (error.kind !== "empty" || ++empties >= EMPTY_ATTEMPTS) throw error;
      }
    }
  }

  return { wrap: (model) => ({ complete: (request, signal) => complete(model, request, signal) }) };
}

/** A request sits out an outage that is not of its making, as long as its attempts are free. */
function deservesAnother({ facts }: ModelError, trial: Trial, outage: Outage): boolean {
  if (facts.cost !== "nothing") return trial.failures < ATTEMPTS;
  const nobodySucceeds = trial.outage === outage;
  const turnedAway = facts.trouble !== undefined || facts.retryAfterMs !== undefined;
  if (nobodySucceeds && (turnedAway || isWidespread(outage))) return true;
  return trial.failures < (turnedAway ? BUSY_ATTEMPTS : ATTEMPTS);
}

/** Doubles, less up to a quarter so that requests that failed together do not return together. */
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

/** How long a provider may give nothing but errors before the run stops. */
const PATIENCE_MS = 120_000;
/** The same for an endpoint that has never been reached, which is more likely a mistake than an outage. */
const FIRST_CONTACT_MS = 5_000;
/** Lets two waits of a minute, the usual `Retry-After`, fit into the patience. */
const SLACK_MS = 5_000;
/** Fewer failures, or fewer failing requests, may be bad luck or the requests' own fault. */
const PATTERN = 3;

/** A stretch of time in which the pool has had nothing but transient errors. */
export interface Outage {
  since: number;
  failures: number;
  /** How many first failed in it. One that was failing before says nothing about the provider. */
  requests: number;
}

export function startOutage(): Outage {
  return { since: performance.now(), failures: 0, requests: 0 };
}

export function isWidespread(outage: Outage): boolean {
  return outage.requests >= PATTERN;
}

export function patienceLeftMs(outage: Outage, reached: boolean): number {
  return outage.since + (reached ? PATIENCE_MS : FIRST_CONTACT_MS) - performance.now();
}

/** Why the run should stop after this error, if it should. */
export function haltFor(error: ModelError, outage: Outage, reached: boolean): Halt | undefined {
  const { retryAfterMs = 0 } = error.facts;
  const leftMs = patienceLeftMs(outage, reached);
  const persistent = outage.failures >= PATTERN;
  if (persistent && leftMs <= 0) {
    const lasted = seconds(performance.now() - outage.since);
    return new Halt("provider", `The provider gave nothing but errors for ${lasted}. ${error.message}`);
  }
  if (retryAfterMs > (persistent ? leftMs : PATIENCE_MS) + SLACK_MS) {
    const message = `The provider asks for a wait of ${seconds(retryAfterMs)}; run the review again then.`;
    return new Halt("provider", `${message} ${error.message}`);
  }
  return undefined;
}

export function seconds(ms: number): string {
  return `${Math.max(1, Math.round(ms / 1000))}s`;
}
