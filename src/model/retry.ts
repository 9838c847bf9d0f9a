// Retries failed requests to one model. `api-errors.ts` and `transport.ts` decide which failures are `transient`.
//
// On a 429 while other requests are served, fewer are sent at once (`throttle.ts`). Otherwise, or if the provider names
// a `Retry-After`, every request waits. The request is then sent again: up to 10 attempts while other requests succeed,
// and without a count while none does, until `outage.ts` says that it has lasted too long.
import { Halt, messageOf } from "../base/errors.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";
import {
  affectsAll,
  blameOutage,
  isWidespread,
  MAX_NEVER_REACHED_MS,
  MAX_OUTAGE_MS,
  type Outage,
  reasonToGiveUp,
  seconds,
  shouldFallBack,
} from "./outage.ts";
import { createThrottle, type Slot } from "./throttle.ts";

const MAX_ATTEMPTS = 4;
const MAX_EMPTY_ATTEMPTS = 3;
/** Higher, because under a rate limit it is chance which request is refused. */
const MAX_BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 15_000;
/** Requests that fail within this time share one notice. */
const NOTICE_GAP_MS = 1_000;

export interface Retries {
  wrap(model: Model, caller?: Caller): Model;
  /** For work that began at `startedAt` and is out of time: the halt to report instead, if the model is down. */
  blame(startedAt: number): Halt | undefined;
}

export interface Caller {
  /** 0 for the riskiest unit, whose requests go first. */
  rank: number;
  /** Wraps each wait for other agents' requests, so that the wait does not count against `agent-timeout`. */
  offClock<T>(wait: Promise<T>): Promise<T>;
}

const ONLY_CALLER: Caller = { rank: 0, offClock: (wait) => wait };

/** One request and its transient failures. */
interface RetryState {
  request: ModelRequest;
  failures: number;
  sentAt: number;
  retryAt: number;
  /** The outage in which it first failed. If that is over, other requests have succeeded since. */
  outage?: Outage;
}

/** The models that it wraps share their waits, and all reject with the same error once the model is given up. */
export function createRetries(notice: (message: string) => void): Retries {
  const gaveUp = new AbortController();
  const throttle = createThrottle();
  let outage: Outage | undefined;
  let everReached = false;
  let answeredAt = 0;
  let poolResumesAt = 0;
  let nextNoticeAt = 0;

  async function complete(model: Model, caller: Caller, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const state: RetryState = { request, failures: 0, sentAt: 0, retryAt: 0 };
    let emptyReplies = 0;
    while (true) {
      const slot = await waitForTurn(state, caller, signal);
      state.sentAt = performance.now();
      try {
        const reply = await model.complete(request, signal);
        endOutage();
        slot.served();
        return reply;
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        if (error.kind === "transient") {
          scheduleRetry(error, state, slot);
          continue;
        }
        endOutage();
        if (error.kind === "fatal") gaveUp.abort(error);
        if (error.kind !== "empty" || ++emptyReplies >= MAX_EMPTY_ATTEMPTS) throw error;
      } finally {
        slot.leave();
      }
    }
  }

  /** Waits for the request's own backoff, for any pause of the whole pool, and for a slot. */
  async function waitForTurn(state: RetryState, { rank, offClock }: Caller, own: AbortSignal): Promise<Slot> {
    const leftMs = (): number => Math.max(state.retryAt, poolResumesAt) - performance.now();
    while (true) {
      const signal = AbortSignal.any([own, gaveUp.signal]);
      signal.throwIfAborted();
      if (outage && shouldFallBack(outage, state.request)) {
        outage.left = true;
        throw outage.latest;
      }
      if (leftMs() > 0) {
        await sleep(Math.ceil(leftMs()), signal);
        continue;
      }
      const slot = await offClock(throttle.enter(rank, signal));
      const pausedMeanwhile = leftMs() > 0 || signal.aborted;
      if (!pausedMeanwhile) return slot;
      slot.leave();
    }
  }

  /** Sets the time of the next attempt, or throws if there is to be none. */
  function scheduleRetry(error: ModelError, state: RetryState, slot: Slot): void {
    const { providerState, retryAfterMs = 0 } = error.facts;
    const crowded = providerState === "busy" && slot.refused(retryAfterMs);
    const outage = noteFailure(error, state);

    const giveUpInMs = outage.since + (everReached ? MAX_OUTAGE_MS : MAX_NEVER_REACHED_MS) - performance.now();
    const halt = reasonToGiveUp(outage, giveUpInMs);
    if (halt) gaveUp.abort(halt);
    gaveUp.signal.throwIfAborted();
    if (!shouldRetry(error, state, outage)) throw error;

    const backoff = Math.min(backoffMs(state.failures), Math.max(0, Math.ceil(giveUpInMs)));
    const waitMs = Math.max(backoff, retryAfterMs);
    const poolWaitMs = crowded || !affectsAll(error) ? retryAfterMs : waitMs;
    state.retryAt = performance.now() + waitMs;
    poolResumesAt = Math.max(poolResumesAt, performance.now() + poolWaitMs);
    outage.lost.until = Math.max(outage.lost.until, state.retryAt);
    if (state.retryAt >= nextNoticeAt && !shouldFallBack(outage, state.request)) {
      const next = poolWaitMs > 0 ? `All requests wait ${seconds(poolWaitMs)}` : `Trying again in ${seconds(waitMs)}`;
      notice(`${error.message} ${next}.`);
      nextNoticeAt = state.retryAt + NOTICE_GAP_MS;
    }
  }

  function noteFailure(error: ModelError, state: RetryState): Outage {
    const now = performance.now();
    const lost = { from: Math.max(state.sentAt, answeredAt), until: now };
    everReached ||= error.facts.providerState !== "unreachable";
    outage ??= { since: now, lost, failures: 0, requests: 0, latest: error };
    outage.latest = error;
    outage.lost.until = Math.max(outage.lost.until, now);
    outage.failures++;
    state.failures++;
    if (!state.outage) {
      state.outage = outage;
      outage.requests++;
    }
    return outage;
  }

  function endOutage(): void {
    everReached = true;
    answeredAt = performance.now();
    outage = undefined;
  }

  return {
    wrap: (model, caller = ONLY_CALLER) => ({
      complete: (request, signal) => complete(model, caller, request, signal),
    }),
    blame(startedAt) {
      if (gaveUp.signal.aborted) return new Halt("provider", messageOf(gaveUp.signal.reason));
      return outage && blameOutage(outage, startedAt);
    },
  };
}

/** While the provider is down for every request, attempts that cost nothing are not limited. */
function shouldRetry(error: ModelError, state: RetryState, outage: Outage): boolean {
  if (error.facts.cost !== "nothing") return state.failures < MAX_ATTEMPTS;
  const noneSucceededSince = state.outage === outage;
  if (noneSucceededSince && isWidespread(outage)) return true;
  return state.failures < (affectsAll(error) ? MAX_BUSY_ATTEMPTS : MAX_ATTEMPTS);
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
