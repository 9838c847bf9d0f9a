import { Halt } from "../errors.ts";
import type { ModelError } from "./model.ts";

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
