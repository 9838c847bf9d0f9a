// The steps of a CI job that a review can do without: each is bounded in time, and its failure is a warning.
import { setTimeout as sleep } from "node:timers/promises";
import { Halt, messageOf } from "../base/errors.ts";

/** So that one hung service leaves time for the next, and ends even with no time budget. */
export const MAX_STEP_MS = 90_000;
/** The most of the time budget that one read before the review may take. */
const READING_SHARE = 0.2;

/** Undefined if the step failed. */
export type Attempt = <T>(goal: string, step: () => Promise<T>) => Promise<T | undefined>;

export interface Host {
  name: string;
  warn(message: string): void;
}

/** A host's clients cannot all be aborted, so a step that runs out of time is left behind for the exit to end. */
export function attemptsOn({ name, warn }: Host, signal: AbortSignal, longestMs: number): Attempt {
  return async (goal, step) => {
    try {
      signal.throwIfAborted();
      const timeout = sleep(longestMs, undefined, { signal }).then(() => {
        throw new Error(`${name} did not answer in time. Run the job again.`);
      });
      return await Promise.race([step(), timeout]);
    } catch (error) {
      const cause: unknown = signal.aborted ? signal.reason : error;
      if (!(cause instanceof Halt && cause.reason === "cancelled")) warn(`Could not ${goal}. ${messageOf(cause)}`);
      return undefined;
    }
  };
}

export function longestReadingMs(timeBudget: number): number {
  return Math.min(MAX_STEP_MS, timeBudget * READING_SHARE || MAX_STEP_MS);
}
