import { MAX_TIMER_MS } from "../base/deadline.ts";
import { Halt } from "../base/errors.ts";

/** One agent's time. */
export interface Clock {
  /** Aborts with a `Halt` when the time is up. */
  signal: AbortSignal;
  startedAt: number;
  /** The clock stands still during `wait`. */
  offClock<T>(wait: Promise<T>): Promise<T>;
  /** The clock runs while `call` is in flight, even if another request of this agent is waiting for its tokens. */
  onClock<T>(call: Promise<T>): Promise<T>;
  stop(): void;
}

/** A `timeoutMs` of 0 is no limit. */
export function startClock(timeoutMs: number): Clock {
  const controller = new AbortController();
  let leftMs = Math.min(timeoutMs || MAX_TIMER_MS, MAX_TIMER_MS);
  let since = 0;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  const open = { waits: 0, calls: 0 };

  const expire = (): void => controller.abort(new Halt("deadline", "The agent ran out of time. Raise agent-timeout."));

  function update(): void {
    clearTimeout(timer);
    if (timer) leftMs -= performance.now() - since;
    since = performance.now();
    const runs = !stopped && (open.waits === 0 || open.calls > 0);
    timer = runs ? setTimeout(expire, Math.max(0, leftMs)) : undefined;
  }

  function during<T>(kind: keyof typeof open, work: Promise<T>): Promise<T> {
    open[kind]++;
    update();
    return work.finally(() => {
      open[kind]--;
      update();
    });
  }

  update();
  return {
    signal: controller.signal,
    startedAt: performance.now(),
    offClock: (wait) => during("waits", wait),
    onClock: (call) => during("calls", call),
    stop() {
      stopped = true;
      update();
    },
  };
}
