import type { Deadline } from "../../base/deadline.ts";
import type { Args } from "../../options/args.ts";
import { type Attempt, attemptsOn, longestReadingMs, MAX_STEP_MS } from "../attempt.ts";
import { annotate, log } from "./log.ts";

const GITHUB = { name: "GitHub", warn: (message: string) => annotate("warning", message) };

export function attempts(signal: AbortSignal): Attempt {
  return attemptsOn(GITHUB, signal, MAX_STEP_MS);
}

/** For the reads before a review. A run that is `skipped` will publish nothing, so their failure only goes to its log. */
export function readingAttempts({ timeBudget }: Args, deadline: Deadline, skipped: boolean): Attempt {
  return attemptsOn(skipped ? { ...GITHUB, warn: log } : GITHUB, deadline.work, longestReadingMs(timeBudget));
}
