import { diffTokens, isDeletion, type Unit } from "./unit.ts";

export type Effort = "low" | "medium" | "high";

interface EffortLevel {
  /** Tokens of unchanged code shown around one file's change, and of definitions and callers. */
  surroundingTokens: number;
  relatedTokens: number;
  secondLook: boolean;
  /** For the look-ahead; the verifier's call counts as one. */
  expectedRounds: number;
}

export const EFFORTS: Record<Effort, EffortLevel> = {
  low: { surroundingTokens: 1_200, relatedTokens: 0, secondLook: false, expectedRounds: 2 },
  medium: { surroundingTokens: 2_600, relatedTokens: 1_600, secondLook: false, expectedRounds: 3 },
  high: { surroundingTokens: 8_000, relatedTokens: 4_000, secondLook: true, expectedRounds: 4 },
};

/** A group gets more context than one file, but less than its files would get apart: they share much of it. */
export function allowanceFor(unit: Unit, effort: Effort): Pick<EffortLevel, "surroundingTokens" | "relatedTokens"> {
  const { surroundingTokens, relatedTokens } = EFFORTS[effort];
  const scale = isDeletion(unit) ? 1 : Math.sqrt(unit.changes.length);
  return { surroundingTokens: surroundingTokens * scale, relatedTokens: relatedTokens * scale };
}

// The budget's look-ahead: what a unit will cost. docs/quality.md compares the figures with real runs.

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
  const everyRound = PROMPT_TOKENS + PRELOADED_TOKENS + diff + OUTPUT_TOKENS;
  // Each round sends again what the rounds before it added.
  const history = ((rounds * (rounds - 1)) / 2) * (OUTPUT_TOKENS + TOOL_RESULT_TOKENS);
  return rounds * everyRound + history;
}

/** With less than this left, a unit's first call is sure to be refused. */
export function minTokensFor(unit: Unit): number {
  return PROMPT_TOKENS + diffTokens(unit.changes);
}

/** What a review is likely to cost, from the estimates of its units. */
export function likelyTokens(estimates: readonly number[]): number {
  return Math.round(TYPICAL_SHARE * estimates.reduce((sum, estimate) => sum + estimate, 0));
}
