import { setTimeout as sleep } from "node:timers/promises";
import type { Args } from "../args/args.ts";
import type { Deadline } from "../deadline.ts";
import { Halt, messageOf } from "../errors.ts";
import { annotate, log } from "./log.ts";

/** So that one hung service leaves time for the next, and ends even with no time budget. */
const LONGEST_STEP_MS = 90_000;
/** The most of the time budget that one read before the review may take. */
const READING_SHARE = 0.2;

/** Runs a step that the review can do without. Its failure is a warning, and undefined. */
export type Attempt = <T>(goal: string, step: () => Promise<T>) => Promise<T | undefined>;

/** GitHub's clients cannot all be aborted, so a step that runs out of time is left behind for the exit to end. */
export function attempts(signal: AbortSignal, longestMs: number = LONGEST_STEP_MS, report = warn): Attempt {
  return async (goal, step) => {
    try {
      signal.throwIfAborted();
      const timeout = sleep(longestMs, undefined, { signal }).then(() => {
        throw new Error("GitHub did not answer in time. Run the job again.");
      });
      return await Promise.race([step(), timeout]);
    } catch (error) {
      const cause: unknown = signal.aborted ? signal.reason : error;
      if (!(cause instanceof Halt && cause.reason === "cancelled")) report(`Could not ${goal}. ${messageOf(cause)}`);
      return undefined;
    }
  };
}

/** For the reads before a review. A run that is `skipped` will publish nothing, so their failure only goes to its log. */
export function readingAttempts({ timeBudget }: Args, deadline: Deadline, skipped: boolean): Attempt {
  const longestMs = Math.min(LONGEST_STEP_MS, timeBudget * READING_SHARE || LONGEST_STEP_MS);
  return attempts(deadline.work, longestMs, skipped ? log : warn);
}

function warn(message: string): void {
  annotate("warning", message);
}
