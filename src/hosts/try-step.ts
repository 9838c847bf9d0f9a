// Runs a step that the job can do without, such as an upload. It has a time limit, and its failure is only a warning.
import { setTimeout as sleep } from "node:timers/promises";
import { Halt, messageOf } from "../base/errors.ts";

/** Leaves time for the next step when a service hangs, even if the job has no time budget. */
export const MAX_STEP_MS = 90_000;

/** Resolves to undefined if the step fails. `goal` completes the warning "Could not …". */
export type TryStep = <T>(goal: string, step: () => Promise<T>, timeoutMs?: number) => Promise<T | undefined>;

/** Not every API client can be aborted, so a step that times out keeps running until the process exits. */
export function stepRunner(
  hostName: string,
  warn: (text: string) => void,
  signal: AbortSignal,
  defaultMs = MAX_STEP_MS,
): TryStep {
  return async (goal, step, timeoutMs = defaultMs) => {
    try {
      signal.throwIfAborted();
      const timeout = sleep(timeoutMs, undefined, { signal }).then(() => {
        throw new Error(`${hostName} did not answer in time. Run the job again.`);
      });
      return await Promise.race([step(), timeout]);
    } catch (error) {
      const cause: unknown = signal.aborted ? signal.reason : error;
      if (!(cause instanceof Halt && cause.reason === "cancelled")) warn(`Could not ${goal}. ${messageOf(cause)}`);
      return undefined;
    }
  };
}
