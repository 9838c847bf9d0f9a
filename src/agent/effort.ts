import { isTest } from "../code/paths.ts";
import { changedLines, isDeletion, type Unit } from "../select/unit.ts";

export type Effort = "low" | "medium" | "high";

interface Settings {
  /** Changed lines from which a unit gets a plan. */
  planFrom: number;
  /** Tokens of unchanged code shown around one file's change, and of definitions and callers. */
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

/** A group gets more context than one file, but less than its files would get apart: they share much of it. */
export function allowanceFor(unit: Unit, effort: Effort): Pick<Settings, "surroundingTokens" | "relatedTokens"> {
  const { surroundingTokens, relatedTokens } = EFFORTS[effort];
  const scale = isDeletion(unit) ? 1 : Math.sqrt(unit.changes.length);
  return { surroundingTokens: surroundingTokens * scale, relatedTokens: relatedTokens * scale };
}

/**
 * It is each file's size that counts. A long test is as a rule plain, and a plan for it wastes a round trip. A plan for
 * a whole file would send all of it twice.
 */
export function needsPlan(unit: Unit, effort: Effort): boolean {
  return unit.changes.some(
    (change) =>
      !change.whole &&
      change.status !== "deleted" &&
      !isTest(change.path) &&
      changedLines([change]) >= EFFORTS[effort].planFrom,
  );
}
