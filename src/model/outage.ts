// A period in which a model has given nothing but transient errors, and what follows from its length.
import { Halt } from "../base/errors.ts";
import type { ModelError, ModelRequest } from "./model.ts";

/** How long a model may give nothing but errors before it is given up. */
export const MAX_OUTAGE_MS = 120_000;
/** The same for an endpoint that has never been reached, where a wrong URL is likelier than an outage. */
export const MAX_NEVER_REACHED_MS = 5_000;
/** Lets two waits of a minute, the usual `Retry-After`, fit into `MAX_OUTAGE_MS`. */
const GRACE_MS = 5_000;
/** Fewer failures, or fewer failing requests, may be bad luck or the fault of those requests. */
const MIN_FAILURES = 3;
/** How long a request waits if it has a fallback. A conversation under way waits longer, since it must start again. */
const FALLBACK_AFTER_MS = { first: 5_000, later: 30_000 };
/** For this long after a model was left, further requests that have a fallback do not try it. */
const REST_MS = 30_000;
/** An outage is why time ran out if it took this long, or this share of the time. */
const BLAME_FROM = { ms: 10_000, share: 0.25 };

/** Any response but a transient error ends it. Times are those of `performance.now()`. */
export interface Outage {
  /** When the first error came. */
  since: number;
  /** The time that is lost: from when the first failed request was sent, to the end of the last wait. */
  lost: { from: number; until: number };
  failures: number;
  /** The requests whose first failure fell in this period. One that was failing before may be at fault itself. */
  requests: number;
  latest: ModelError;
  /** Requests have gone to a fallback instead, so it lasts even while there is no new error. */
  left?: true;
}

/** A rate limit, an overload or a network failure, as opposed to an error that this one request may have caused. */
export function affectsAll({ facts }: ModelError): boolean {
  return facts.providerState !== undefined || facts.retryAfterMs !== undefined;
}

/** Whether the model is at fault, and not the requests. */
export function isWidespread({ latest, requests }: Outage): boolean {
  return affectsAll(latest) || requests >= MIN_FAILURES;
}

/** Whether the model should get no more requests in this run, and why. */
export function reasonToGiveUp({ since, failures, latest }: Outage, giveUpInMs: number): Halt | undefined {
  const { retryAfterMs = 0 } = latest.facts;
  const persistent = failures >= MIN_FAILURES;
  if (persistent && giveUpInMs <= 0) {
    const lasted = seconds(performance.now() - since);
    return new Halt("provider", `The provider gave nothing but errors for ${lasted}. ${latest.message}`);
  }
  if (retryAfterMs > (persistent ? giveUpInMs : MAX_OUTAGE_MS) + GRACE_MS) {
    const message = `The provider asks for a wait of ${seconds(retryAfterMs)}; run the review again then.`;
    return new Halt("provider", `${message} ${latest.message}`);
  }
  return undefined;
}

/** Whether a request should fail now, so that its fallback takes over. */
export function shouldFallBack(outage: Outage, { hasFallback, messages }: ModelRequest): boolean {
  if (!hasFallback || !isWidespread(outage)) return false;
  const { from, until } = outage.lost;
  return (
    until - from > FALLBACK_AFTER_MS[messages.length > 1 ? "later" : "first"] && performance.now() < until + REST_MS
  );
}

/** The halt for work that began at `startedAt` and is out of time. A stray error near the end is not to blame. */
export function blameOutage({ lost, latest, left }: Outage, startedAt: number): Halt | undefined {
  const now = performance.now();
  const lostMs = (left ? now : Math.min(now, lost.until)) - lost.from;
  if (lostMs < Math.min(BLAME_FROM.ms, BLAME_FROM.share * (now - startedAt))) return undefined;
  return new Halt("provider", `The provider gave nothing but errors until the time ran out. ${latest.message}`);
}

export function seconds(ms: number): string {
  return `${Math.max(1, Math.round(ms / 1000))}s`;
}
