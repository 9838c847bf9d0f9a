// Estimates how risky a change is, to order the units and to choose the questions for each.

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

/** The headings of prompts/risks.md, each with the words of code that touches it. */
const RISKS = {
  concurrency:
    /mutex|\block\b|\.lock\(|semaphore|atomic|thread|\bgo func|\bchan\b|synchronized|spawn|promise\.(all|race)|gather\(|whenall|cancellation|abortcontroller|set(timeout|interval)|dispatchqueue/i,
  errors: /\b(catch|except|rescue|recover|finally)\b|\btry[?!]|err != nil|\.unwrap_or|\.ok\(\)|\bretr(y|ies)/i,
  money: /price|amount|currency|invoice|refund|\btax|payment|billing|\bcents\b|discount/i,
  authorisation: /authori[sz]|authenticat|permission|\broles?\b|is_?admin|tenant|\bjwt\b|oauth|\bacl\b|\brbac\b/i,
  migrations: /migrat|\b(alter|drop) (table|column|index)|add_?column|schema_?version/i,
};
export type Risk = keyof typeof RISKS;
/** One mention may be chance. */
const MIN_RISKY_LINES = 2;

/** The costly kinds of mistake that these edits could hold. Tests do not count. */
export function risksIn(changes: readonly Change[]): Risk[] {
  const lines = changes
    .filter(({ path, commentsOnly }) => !commentsOnly && !isTest(path))
    .flatMap(({ path, hunks }) => [
      path,
      ...hunks.flatMap(({ lines }) => lines.flatMap(({ kind, text }) => (kind === "context" ? [] : text))),
    ]);
  return (Object.keys(RISKS) as Risk[]).filter(
    (risk) => lines.filter((line) => RISKS[risk].test(line)).length >= MIN_RISKY_LINES,
  );
}
