// The budget's look-ahead: what a unit will cost. docs/quality.md compares the figures with real runs.
import { EFFORTS, type Effort, needsPlan } from "../agent/effort.ts";
import { diffTokens, type Unit } from "../select/unit.ts";

/** Instructions, tool definitions and a rule. */
const PROMPT_TOKENS = 2_000;
const PRELOADED_TOKENS = 2_000;
const TOOL_RESULT_TOKENS = 1_500;
const OUTPUT_TOKENS = 700;
/** Many units end after one round, so together they cost this share of their estimates. */
const TYPICAL_SHARE = 0.5;

/** Generous, so that a unit which is admitted on it can finish. */
export function estimateUnit(unit: Unit, effort: Effort): number {
  const diff = diffTokens(unit.changes);
  const rounds = EFFORTS[effort].expectedRounds;
  const plan = needsPlan(unit, effort) ? diff + OUTPUT_TOKENS : 0;
  const everyRound = PROMPT_TOKENS + PRELOADED_TOKENS + diff + OUTPUT_TOKENS;
  // Each round sends again what the rounds before it added.
  const history = ((rounds * (rounds - 1)) / 2) * (OUTPUT_TOKENS + TOOL_RESULT_TOKENS);
  return plan + rounds * everyRound + history;
}

/** With less than this left, a unit's first call is sure to be refused. */
export function leastToStart(unit: Unit): number {
  return PROMPT_TOKENS + diffTokens(unit.changes);
}

/** What a whole review is likely to cost. */
export function estimateUnits(units: readonly Unit[], effort: Effort): number {
  return Math.round(TYPICAL_SHARE * units.reduce((sum, unit) => sum + estimateUnit(unit, effort), 0));
}
