// Reads one rule.json as people write it.

import { resolve } from "node:path";
import type { Warning } from "../base/errors.ts";
import { UsageError } from "../base/errors.ts";
import { isObject, parseJsonc } from "../base/json.ts";
import { fieldsOf, type Warn } from "../options/typos.ts";
import { refuse } from "../options/values.ts";
import { compileGlob, expandBraces } from "./glob.ts";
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

  /** Reads each item of a list. Mistakes are collected with their position, such as `rules[2]`. */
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
  const pattern = normalisePath(typed)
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

/** About 8,000 tokens. A rule is sent with every request for its files. */
export const MAX_RULE_LENGTH = 32_000;
/** One word, or a path with one space in it. */
const LOOKS_LIKE_PATH = /^\S+$|^[^\s/\\]+[/\\]\S+ \S+$/;

/** The text of a `rule` value in `owner`: the value itself, or the content of the file that it names. */
async function ruleText(value: string, owner: SettingsFile, files: SettingsFiles): Promise<string> {
  const written = value.replace(/\r\n?/g, "\n").trim();
  const text = ((await namedFile(value.trim(), owner, files))?.text ?? written).trim();
  if (text.length > MAX_RULE_LENGTH) {
    throw new UsageError(
      `the rule has over ${MAX_RULE_LENGTH} characters, and is sent with every request. Shorten it.`,
    );
  }
  return text;
}

async function namedFile(value: string, owner: SettingsFile, files: SettingsFiles): Promise<SettingsFile | undefined> {
  if (!/\.(md|txt)$/i.test(value)) return undefined;
  const path = normalisePath(value);
  const file = await (owner.folder ? files.optional(resolve(owner.folder, path)) : files.inRepository(path));
  // "Follow CONTRIBUTING.md" is a rule's text, unless there is such a file.
  if (file || !LOOKS_LIKE_PATH.test(value)) return file;
  throw new UsageError(
    owner.folder
      ? `${path} does not exist. Name it from the rule file's folder.`
      : `${path} does not exist. Name it from the repository root; on a pull request it must be on the target branch.`,
  );
}

/** Turns Windows separators into `/`. In `\#a`, `\!a` and `a/\[b`, the backslash is an escape and stays. */
function normalisePath(typed: string): string {
  // JSON reads the `\t` of `src\tests` as a tab.
  const path = typed.trim().replace(/[\b\f\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1));
  return path.includes("/") ? path.replace(/\\(?=[\w.])/g, "/") : path.replace(/(?!^\\[#!])\\/g, "/");
}
