// A job that times out uploads nothing, so the review must end before the job does.

import { formatTime } from "../../base/format.ts";
import type { Environment } from "../../options/option.ts";
import { duration } from "../../options/values.ts";
import { log } from "./log.ts";

const MAX_FOR_UPLOAD_MS = 60_000;
/** Even a job that is out of time, by a clock that may not be ours, should write its reports. */
const MIN_MS = 5000;

/** `time-budget`, or what the job's timeouts leave if that is less. Both count from `startedAt`; 0 is no limit. */
export function timeBudgetOf(timeBudget: number, env: Environment, startedAt: number = performance.timeOrigin): number {
  const spent = Math.max(0, startedAt - Date.parse(env.CI_JOB_STARTED_AT ?? "")) || 0;
  const left = (timeout: number | undefined): number =>
    timeout ? Math.max(MIN_MS, timeout - spent - Math.min(MAX_FOR_UPLOAD_MS, timeout / 10)) : Infinity;

  // The script starts later than the job, and does not say when: counting from the job's start errs on the safe side.
  const jobLeaves = Math.min(left(timeoutOf(env.CI_JOB_TIMEOUT)), left(timeoutOf(env.RUNNER_SCRIPT_TIMEOUT)));
  if (jobLeaves >= (timeBudget || Infinity)) return timeBudget;
  log(`The job's timeout leaves ${formatTime(jobLeaves)}, which is less than time-budget. Raise the timeout for more.`);
  return jobLeaves;
}

/** The runner passes over a timeout that it cannot read, and so do we. */
function timeoutOf(text: string | undefined): number | undefined {
  try {
    return text ? duration({ bare: "s" }).parse(text) : undefined;
  } catch {
    return undefined;
  }
}
