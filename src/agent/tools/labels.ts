// Severity and category as models really write them.
import * as z from "zod/mini";
import { CATEGORIES, type Category, SEVERITIES, type Severity } from "../../findings/finding.ts";

const SEVERITY_WORDS: Record<Severity, string[]> = {
  critical: ["blocker", "fatal", "p0"],
  high: ["major", "error", "severe", "important", "p1"],
  medium: ["warning", "warn", "moderate", "p2"],
  low: ["minor", "info", "note", "nit", "trivial", "suggestion", "p3"],
};

const CATEGORY_WORDS: Partial<Record<Category, string[]>> = {
  bug: ["correctness", "logic", "error", "defect", "regression", "concurrency", "reliability", "compatibility"],
  security: ["vulnerability"],
  performance: ["perf"],
  test: ["tests", "testing"],
  documentation: ["doc", "docs"],
};

function named<Name extends string>(
  names: readonly Name[],
  words: Partial<Record<Name, string[]>>,
  value: unknown,
): Name | undefined {
  const word = typeof value === "string" ? value.trim().toLowerCase() : "";
  return names.find((name) => name === word || words[name]?.includes(word));
}

/** An unknown severity is refused, never guessed: the gate depends on it. */
export const severity = z.pipe(
  z.transform((value: unknown) => named(SEVERITIES, SEVERITY_WORDS, value)),
  z.enum(SEVERITIES),
);

export function categoryOf(value: unknown): Category {
  return named(CATEGORIES, CATEGORY_WORDS, value) ?? "other";
}
