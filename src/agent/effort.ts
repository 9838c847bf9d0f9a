import { changedLines, type Unit } from "../select/unit.ts";

export type Effort = "low" | "medium" | "high";

interface Settings {
  /** Changed lines from which a unit gets a plan. */
  planFrom: number;
  /** Tokens of unchanged code shown around a unit's changes, and of definitions and callers. */
  surroundingTokens: number;
  relatedTokens: number;
  secondLook: boolean;
  /** For the look-ahead; the verifier's call counts as one. */
  expectedRounds: number;
}

export const EFFORTS: Record<Effort, Settings> = {
  low: { planFrom: Infinity, surroundingTokens: 1_200, relatedTokens: 0, secondLook: false, expectedRounds: 2 },
  medium: { planFrom: 50, surroundingTokens: 2_600, relatedTokens: 1_600, secondLook: false, expectedRounds: 3 },
  high: { planFrom: 50, surroundingTokens: 8_000, relatedTokens: 4_000, secondLook: true, expectedRounds: 4 },
};

/** A group holds only small edits, so it is each file's size that counts. */
export function needsPlan(unit: Unit, effort: Effort): boolean {
  return unit.changes.some(
    (change) => change.status !== "deleted" && changedLines([change]) >= EFFORTS[effort].planFrom,
  );
}
