import { MAX_TIMER_MS } from "../deadline.ts";
import { Halt } from "../errors.ts";

/** One agent's time. */
export interface Clock {
  /** Aborts with a `Halt` when the time is up. */
  signal: AbortSignal;
  /** The clock stands still during `wait`. */
  offClock<T>(wait: Promise<T>): Promise<T>;
  stop(): void;
}

/** A `timeoutMs` of 0 is no limit. */
export function startClock(timeoutMs: number): Clock {
  const controller = new AbortController();
  let leftMs = Math.min(timeoutMs || MAX_TIMER_MS, MAX_TIMER_MS);
  let since = 0;
  let pauses = 1;
  let timer: NodeJS.Timeout | undefined;

  function resume(): void {
    if (--pauses > 0) return;
    since = performance.now();
    const expire = (): void =>
      controller.abort(new Halt("deadline", "The agent ran out of time. Raise agent-timeout."));
    timer = setTimeout(expire, Math.max(0, leftMs));
  }

  function pause(): void {
    if (pauses++ > 0) return;
    clearTimeout(timer);
    leftMs -= performance.now() - since;
  }

  resume();
  return {
    signal: controller.signal,
    offClock(wait) {
      pause();
      return wait.finally(resume);
    },
    stop: pause,
  };
}
