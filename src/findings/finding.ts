/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium", "low"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CATEGORIES = [
  "bug",
  "security",
  "performance",
  "maintainability",
  "test",
  "style",
  "documentation",
  "other",
] as const;
export type Category = (typeof CATEGORIES)[number];

/** One defect, as stored in `result.json`. Its text comes from a model or from the change, and is never trusted. */
export interface Finding {
  /** The fingerprint's short form, for people to type. */
  id: string;
  /** `v1:` and 32 hex digits; the same in every run while the code that it is about stays the same. */
  fingerprint: string;
  path: string;
  /** Lines of the head commit. Both are 0 when the finding is about the file as a whole. */
  start_line: number;
  end_line: number;
  severity: Severity;
  category: Category;
  content: string;
  /** The located source text; for a finding on the file, the quote that was not found. */
  existing_code: string;
  /** Replaces the lines from `start_line` to `end_line`, whole. */
  suggestion_code?: string;
  /** `existing_code` is code that the change removed; the lines are the nearest that remain. */
  removed?: true;
  /** The head's lines around the finding, for a code frame. */
  excerpt?: { start_line: number; lines: string[] };
  verified: boolean;
  unit: string;
  /** The name of the rule that its file was reviewed under. */
  rule: string;
}

export interface DroppedFinding extends Finding {
  reason: string;
}

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
