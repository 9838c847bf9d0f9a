import type { Change } from "../diff/change.ts";
import { isTest } from "../syntax/paths.ts";
import type { Unit } from "./unit.ts";

/** Places where a defect tends to cost the most. */
const SENSITIVE_PATH =
  /auth|login|session|token|secur|crypt|passw|permission|polic|payment|billing|migrat|schema|\.sql$|\.tf$|workflows\/|gitlab-ci|dockerfile/i;
const PROSE_OR_DATA = /\.(mdc?|txt|json|css|scss|less|html?)$|(^|\/)(docs?|examples?|fixtures?|testdata)\//i;

/** When the budget or the time ends early, what is left unreviewed should matter least. */
export function riskiestFirst(units: readonly Unit[]): Unit[] {
  return units
    .map((unit) => ({ unit, risk: Math.max(...unit.changes.map(riskOf)) }))
    .sort((a, b) => b.risk - a.risk)
    .map(({ unit }) => unit);
}

export function isSensitive(path: string): boolean {
  return SENSITIVE_PATH.test(path);
}

function riskOf({ path, insertions, deletions }: Change): number {
  const size = Math.log2(2 + insertions + deletions);
  if (isTest(path) || PROSE_OR_DATA.test(path)) return size / 4;
  return isSensitive(path) ? size + 6 : size;
}
