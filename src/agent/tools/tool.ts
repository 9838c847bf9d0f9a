import * as z from "zod/mini";
import { parseJson } from "../../base/json.ts";
import { CATEGORIES, type Category, SEVERITIES, type Severity } from "../../findings/finding.ts";
import { repairJson } from "../../model/compat/loose-json.ts";
import type { RecoverableTool, ToolSpec } from "../../model/model.ts";

export interface Tool {
  spec: ToolSpec;
  /** It can end the loop, so it runs after the other calls of its turn, and only if none of them failed. */
  closes?: boolean;
  /** Set if a call that the model leaves in its text must not be lost. Never for a tool that `closes`. */
  recoverable?: RecoverableTool;
  /** `args` is whatever the model sent. The result should fit in `room` tokens. */
  run(args: unknown, turn: { round: number; room: number }): Promise<Outcome>;
  /** Told of a call to this tool that could not be run. */
  missed?(round: number): void;
}

export interface Outcome {
  /** `ok` is progress, and only `done` ends the loop. */
  status: "ok" | "repeat" | "error" | "done";
  text: string;
  /** An `error` of a call that also did some of its work, which is progress too. */
  partlyDone?: boolean;
}

export const ok = (text: string): Outcome => ({ status: "ok", text });
export const failed = (text: string): Outcome => ({ status: "error", text });

/** Keywords that would cost tokens in every request and tell a model nothing. */
const UNSENT_KEYWORDS = ["$schema", "additionalProperties", "default", "minimum", "maximum", "minLength", "maxLength"];

/** A tool as the model sees it: the strict form of `schema`, although parsing accepts looser input. */
export function toolSpec(name: string, description: string, schema: z.ZodMiniType): ToolSpec {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: "output" }));
  return {
    name,
    description,
    parameters: JSON.parse(json, (key, value) => (UNSENT_KEYWORDS.includes(key) ? undefined : value)),
  };
}

/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
export async function withArguments<T>(
  schema: z.ZodMiniType<T>,
  args: unknown,
  then: (args: T) => Promise<Outcome>,
): Promise<Outcome> {
  const parsed = z.safeParse(schema, args);
  return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}

export function describeIssues({ issues }: z.core.$ZodError): string {
  return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}

/** Models write null or "" for an argument that they mean to leave out. */
export function optional<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> {
  const absentIfEmpty = z.transform((value: unknown): unknown => (value === null || value === "" ? undefined : value));
  return z.optional(z.pipe(absentIfEmpty, z.optional(schema)));
}

/** A list, also when it comes as its only item, or when it or its items come as JSON text. */
export function listOf<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  const decoded = (value: unknown): unknown =>
    typeof value === "string" && /^\s*[[{]\s*["'{\]]/.test(value) ? (parseJson(repairJson(value)) ?? value) : value;
  const asList = z.transform((value: unknown) =>
    value === undefined || value === null ? value : [decoded(value)].flat().map(decoded),
  );
  return z.pipe(asList, z.array(item));
}

export const lineNumber = z.pipe(
  z.transform((value: unknown) => Math.trunc(Number(value))),
  z.int(),
);
export const flag = z.pipe(z.union([z.boolean(), z.stringbool()]), z.boolean());

/** Severity and category as models really write them. */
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

export const category = z.pipe(
  z.transform((value: unknown) => named(CATEGORIES, CATEGORY_WORDS, value) ?? "other"),
  z.enum(CATEGORIES),
);
