import type { AgentLine, UnitResult } from "../agent/agent.ts";
import type { Effort } from "../agent/effort.ts";
import { FatalProviderError, Halt } from "../errors.ts";
import type { Budget } from "../model/budget.ts";
import { outOfBudget } from "../model/budget-ledger.ts";
import type { Model } from "../model/model.ts";
import { createRetries } from "../model/retry.ts";
import { createTruncationCheck } from "../model/truncation.ts";
import { totalTokens } from "../model/usage.ts";
import type { Progress } from "../progress.ts";
import type { Unit } from "../select/unit.ts";
import { startClock } from "./clock.ts";
import { estimateUnit, leastToStart } from "./estimate.ts";
import { trackProgress } from "./tracker.ts";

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
