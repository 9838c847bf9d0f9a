import type { AgentLine, UnitResult } from "../agent/agent.ts";
import { MAX_TIMER_MS } from "../base/deadline.ts";
import { FatalProviderError, Halt } from "../base/errors.ts";
import type { Budget } from "../model/budget.ts";
import { outOfBudget } from "../model/budget-ledger.ts";
import type { Model } from "../model/model.ts";
import { createRetries } from "../model/retry.ts";
import { totalTokens } from "../model/tokens.ts";
import { createTruncationCheck } from "../model/truncation.ts";
import { type Effort, estimateUnit, leastToStart } from "../select/effort.ts";
import type { Unit } from "../select/unit.ts";
import { type Progress, trackProgress } from "./progress.ts";

export interface Pool {
  model: Model;
  budget: Budget;
  concurrency: number;
  agentTimeout: number;
  effort: Effort;
  stop: AbortSignal;
  progress(event: Progress): void;
}

/** Reviews one unit. It never rejects: a failure is that unit's result and nothing more. */
export type Work = (unit: Unit, line: AgentLine) => Promise<UnitResult>;

/** Runs the units, which come riskiest first, and returns a result for each in the same order. */
export async function runPool(units: readonly Unit[], work: Work, pool: Pool): Promise<UnitResult[]> {
  const { budget, progress } = pool;
  const retries = createRetries((message) => progress({ type: "notice", message }));
  const truncation = createTruncationCheck();
  const tracker = trackProgress(units, () => totalTokens(budget.spent()), progress);
  const refused = new AbortController();
  const stop = AbortSignal.any([pool.stop, refused.signal]);
  const running = new Set<Promise<UnitResult>>();
  const results: (UnitResult | Promise<UnitResult>)[] = [];

  async function run(unit: Unit, rank: number, estimate: number): Promise<UnitResult> {
    const clock = startClock(pool.agentTimeout);
    const account = budget.open({ rank, estimate, offClock: clock.offClock });
    tracker.started(unit);
    const result = await work(unit, {
      model: retries.wrap(truncation.wrap(account.wrap(pool.model))),
      signal: AbortSignal.any([stop, clock.signal]),
    });
    if (result.halt instanceof FatalProviderError) refused.abort(result.halt);
    clock.stop();
    account.close();
    tracker.finished(result);
    return result;
  }

  for (const [rank, unit] of units.entries()) {
    const estimate = estimateUnit(unit, pool.effort);
    // With nothing running, a unit is tried whatever its estimate: the ledger still bounds its calls.
    while (running.size >= pool.concurrency || (running.size > 0 && !budget.admits(estimate))) {
      await Promise.race(running);
    }
    if (stop.aborted || budget.left() < leastToStart(unit)) {
      results.push({ unit, drafts: [], warnings: [], halt: stop.reason instanceof Halt ? stop.reason : outOfBudget() });
      continue;
    }
    const result: Promise<UnitResult> = run(unit, rank, estimate).finally(() => running.delete(result));
    running.add(result);
    results.push(result);
  }
  return Promise.all(results).finally(tracker.stop);
}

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
