import { Halt } from "./errors.ts";

const MAX_PUBLISHING_MS = 120_000;
/** The longest delay that `setTimeout` takes. A longer one fires immediately. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Both signals abort with a `Halt`: when their time is up, or at once when the job is cancelled. */
export interface Deadline {
  /** Bounds git, the model and every retry. It ends early enough to leave time for publishing. */
  work: AbortSignal;
  /** Bounds publishing, and so the job. */
  publishing: AbortSignal;
  /** After a cancellation only the files are written. */
  cancelled(): boolean;
  cancel(): void;
}

/** `timeBudgetMs` counts from the start of the process, as the CI's own clock does; 0 is no limit. */
export function startDeadline(timeBudgetMs: number, elapsedMs: number = performance.now()): Deadline {
  const work = new AbortController();
  const publishing = new AbortController();
  let cancelled = false;

  const expire = (controller: AbortController, atMs: number): void => {
    const halt = new Halt("deadline", "The time budget ran out. Raise time-budget, or review less.");
    setTimeout(() => controller.abort(halt), Math.min(Math.max(0, atMs - elapsedMs), MAX_TIMER_MS)).unref();
  };
  if (timeBudgetMs > 0) {
    const publishingMs = Math.min(MAX_PUBLISHING_MS, timeBudgetMs / 5);
    expire(work, timeBudgetMs - publishingMs);
    // Publishing stops a little early too, which leaves time to exit.
    expire(publishing, timeBudgetMs - publishingMs / 10);
  }

  return {
    work: work.signal,
    publishing: publishing.signal,
    cancelled: () => cancelled,
    cancel() {
      cancelled = true;
      const halt = new Halt("cancelled", "The review was cancelled.");
      work.abort(halt);
      publishing.abort(halt);
    },
  };
}
