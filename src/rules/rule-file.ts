// Reads one rule.json as people write it.
import { fieldsOf, isObject, type Warn } from "../args/fields.ts";
import { parseJsonc } from "../args/jsonc.ts";
import { refuse } from "../args/values.ts";
import { UsageError } from "../errors.ts";
import type { Warning } from "../result.ts";
import { compileGlob, expandBraces } from "./glob.ts";
import { ruleText, typedPath } from "./rule-text.ts";
import type { SettingsFile, SettingsFiles } from "./settings-files.ts";

export const FILE_KEYS = ["$schema", "include", "exclude", "rules"] as const;
export const ENTRY_KEYS = ["path", "rule", "merge_system_rule"] as const;
export const MAX_ITEMS = 1000;
export const MAX_PATTERN_LENGTH = 500;

export interface RuleFile {
  include: string[];
  exclude: string[];
  entries: RuleEntry[];
  warnings: Warning[];
}

export interface RuleEntry {
  pattern: string;
  matches(path: string): boolean;
  text: string;
  keepsBuiltin: boolean;
}

/** Throws one `UsageError` that lists every mistake in the file. */
export async function readRuleFile(file: SettingsFile, files: SettingsFiles): Promise<RuleFile> {
  const json = parseJsonc(file.text, file.name);
  const warnings: string[] = [];
  const mistakes: string[] = [];

  /** Reads each item of a list, and notes what is wrong under its place: `rules[2]`. */
  async function each<T>(
    key: string,
    list: unknown,
    read: (item: unknown, warn: Warn) => T | Promise<T>,
  ): Promise<T[]> {
    const items: unknown[] = list === undefined ? [] : [list].flat();
    if (items.length > MAX_ITEMS) mistakes.push(`${key}: it has over ${MAX_ITEMS} items. Join some with wildcards.`);
    const results: T[] = [];
    for (const [index, item] of items.slice(0, MAX_ITEMS).entries()) {
      try {
        results.push(await read(item, (message) => warnings.push(`${key}[${index}]: ${message}`)));
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        mistakes.push(`${key}[${index}]: ${error.message}`);
      }
    }
    return results;
  }

  if (!isObject(json)) throw new UsageError(`${file.name} must hold an object, such as { "rules": [] }.`);
  const fields = fieldsOf(json, FILE_KEYS, (message) => warnings.push(message));
  const include = await each("include", fields.include, listPattern);
  const exclude = await each("exclude", fields.exclude, listPattern);
  const entries = await each("rules", fields.rules, (item, warn) => readEntry(item, warn, file, files));

  if (mistakes.length > 0) {
    throw new UsageError([`${file.name} cannot be used.`, ...mistakes, ...warnings].slice(0, 21).join("\n  "));
  }
  return {
    include: include.filter(Boolean),
    exclude: exclude.filter(Boolean),
    entries,
    warnings: warnings.map((message) => ({ type: "rule-file", message: `${file.name}: ${message}` })),
  };
}

async function readEntry(item: unknown, warn: Warn, file: SettingsFile, files: SettingsFiles): Promise<RuleEntry> {
  if (!isObject(item)) refuse('it must be an object, such as { "path": "src/**", "rule": "..." }.');
  const { path, rule, merge_system_rule = false } = fieldsOf(item, ENTRY_KEYS, warn);
  if (typeof path !== "string" || path.trim() === "") refuse('"path" must be one glob, such as "src/**/*.{ts,js}".');
  if (typeof rule !== "string") refuse('"rule" must be a text, or the name of a .md or .txt file.');
  const merge = String(merge_system_rule).trim().toLowerCase();
  if (merge !== "true" && merge !== "false") refuse('"merge_system_rule" must be true or false.');

  const pattern = checkedPattern(path, warn).replace(/^\//, "").replace(/\/$/, "/**") || "**";
  if (pattern.startsWith("!")) refuse('"path" cannot be negated. Put a rule for those files before this one.');
  if (/^\*\.[^/]*$/.test(pattern))
    warn(`"${pattern}" matches in the root folder only. For all, write "**/${pattern}".`);

  const text = await ruleText(rule, file, files);
  if (text === "" && merge === "false") refuse('"rule" is empty. Write one; to skip files, use "exclude".');
  // A name with no wildcard may be a folder's, written without its slash.
  const globs = (/[*?]/.test(pattern) ? [pattern] : [pattern, `${pattern}/**`]).map(compileGlob);
  return { pattern, matches: (path) => globs.some((glob) => glob(path)), text, keepsBuiltin: merge === "true" };
}

function listPattern(item: unknown, warn: Warn): string {
  if (typeof item !== "string") refuse('it must be a pattern in quotes, such as "docs/".');
  return checkedPattern(item, warn);
}

function checkedPattern(typed: string, warn: Warn): string {
  if (typed.length > MAX_PATTERN_LENGTH) refuse(`the pattern has over ${MAX_PATTERN_LENGTH} characters. Split it.`);
  if (typed.includes("\uFFFD")) refuse("the pattern has a character that is not UTF-8. Save the file as UTF-8.");
  const pattern = typedPath(typed)
    .replace(/^(!?)\.\//, "$1/")
    .replace(/\{[^{}]*,[^{}]*\}/g, (group) => group.replace(/ *([{},]) */g, "$1"));
  const plain = pattern.replace(/\\./g, "");
  if (plain.split("{").length !== plain.split("}").length) refuse("its braces do not pair up. Close each { with a }.");
  if (expandBraces(pattern).some((choice) => choice.includes(","))) {
    warn(`"${pattern}" is one pattern, comma included. For several, write {a,b}.`);
  }
  if (/^\^|\$$/.test(pattern)) warn("the pattern is read as a glob, not as a regular expression.");
  return pattern;
}
