import { MAX_TIMER_MS } from "../base/deadline.ts";
import { FatalProviderError, Halt } from "../base/errors.ts";
import type { Budget } from "../model/budget.ts";
import type { Model } from "../model/model.ts";
import { createRetries } from "../model/retry.ts";
import { totalTokens } from "../model/tokens.ts";
import { createTruncationCheck } from "../model/truncation.ts";
import { type Progress, trackProgress } from "./progress.ts";
import { asHalt, type Connection, type Task, type TaskResult } from "./task.ts";

export interface PoolOptions {
  budget: Budget;
  concurrency: number;
  agentTimeout: number;
  stop: AbortSignal;
  progress(event: Progress): void;
}

export interface Pool {
  /** Starts the tasks in order, as far as the concurrency and the budget allow. `work` runs one, and never rejects. */
  run<T extends PooledTask, Output extends object>(
    tasks: readonly T[],
    model: Model,
    work: Worker<T, Output>,
  ): Promise<Map<T, TaskResult<Output>>>;
}

type Worker<T, Output> = (task: T, connection: Connection) => Promise<TaskResult<Output>>;
type PooledTask = Pick<Task<object>, "paths" | "estimate" | "minTokens">;

/** One pool serves all the stages of a review, so what it learns about the provider holds for each. */
export function createPool({ budget, concurrency, agentTimeout, progress, ...options }: PoolOptions): Pool {
  const retries = createRetries((message) => progress({ type: "notice", message }));
  const truncation = createTruncationCheck();
  const tracker = trackProgress(() => totalTokens(budget.spent()), progress);
  const fatal = new AbortController();
  const stop = AbortSignal.any([options.stop, fatal.signal]);

  async function run<T extends PooledTask, Output extends object>(
    tasks: readonly T[],
    model: Model,
    work: Worker<T, Output>,
  ): Promise<Map<T, TaskResult<Output>>> {
    const results = new Map<T, TaskResult<Output>>();
    const running = new Set<Promise<void>>();

    async function start(task: T, rank: number): Promise<void> {
      const clock = startClock(agentTimeout);
      const account = budget.open({ rank, estimate: task.estimate, offClock: clock.offClock });
      tracker.started(task);
      const timed: Model = { complete: (request, signal) => clock.onClock(model.complete(request, signal)) };
      const result = await work(task, {
        model: retries.wrap(truncation.wrap(account.wrap(timed))),
        signal: AbortSignal.any([stop, clock.signal]),
      });
      if (result.halt instanceof FatalProviderError) fatal.abort(result.halt);
      clock.stop();
      account.close();
      tracker.finished(task, result);
      results.set(task, result);
    }

    tracker.expect(tasks);
    for (const [rank, task] of tasks.entries()) {
      // With nothing running, a task is tried whatever its estimate: the budget still bounds each of its calls.
      while (running.size >= concurrency || (running.size > 0 && !budget.admits(task.estimate)))
        await Promise.race(running);
      const halt = stop.aborted ? asHalt(stop.reason) : budget.refuses(task.minTokens);
      if (halt) {
        results.set(task, { warnings: [], halt });
        continue;
      }
      const started: Promise<void> = start(task, rank).finally(() => running.delete(started));
      running.add(started);
    }
    await Promise.all(running).finally(tracker.stop);
    return results;
  }
  return { run };
}

/** One agent's time. */
export interface Clock {
  /** Aborts with a `Halt` when the time is up. */
  signal: AbortSignal;
  /** The clock stands still during `wait`. */
  offClock<T>(wait: Promise<T>): Promise<T>;
  /** The clock runs during `call`, even in a wait: the wait may be for the tokens that this very call has reserved. */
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
    offClock: (wait) => during("waits", wait),
    onClock: (call) => during("calls", call),
    stop() {
      stopped = true;
      update();
    },
  };
}
