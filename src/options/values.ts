// Parsers for the kinds of value that options take. They accept the ways in which people really type them.
import { MAX_TIMER_MS } from "../base/deadline.ts";
import { UNFINISHED_REASONS, UsageError } from "../base/errors.ts";
import { SEVERITIES, type Severity } from "../findings/finding.ts";

export interface Kind<T> {
  /** Stands for the value in help: `--token-budget <count>`. */
  placeholder: string;
  /** Giving a flag again adds to its value. */
  repeats?: true;
  /** `text` is trimmed and not empty. Throws a `UsageError` with only a hint; the caller adds the rest. */
  parse(text: string): T;
}

export function refuse(hint: string): never {
  throw new UsageError(hint);
}

/** `a, b or c` */
export function anyOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

/** Env files and `cmd` keep the quotes that a shell would take off. `"a" or "b"` is not in quotes. */
export function unquoted(text: string): string {
  return text.replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}

export function text(placeholder: string): Kind<string> {
  return { placeholder, parse: unquoted };
}

export function matching(placeholder: string, pattern: RegExp, hint: string): Kind<string> {
  return { placeholder, parse: (value) => (pattern.test(unquoted(value)) ? unquoted(value) : refuse(hint)) };
}

export function word<const Word extends string>(words: readonly Word[]): Kind<Word> {
  return {
    placeholder: "word",
    parse: (value) => words.find((word) => word === unquoted(value).toLowerCase()) ?? refuse(`Use ${anyOf(words)}.`),
  };
}

export const toggle: Kind<boolean> = {
  placeholder: "switch",
  parse(value) {
    if (/^(true|yes|on|1)$/i.test(unquoted(value))) return true;
    return /^(false|no|off|0)$/i.test(unquoted(value)) ? false : refuse("Use true or false.");
  },
};

const MULTIPLES: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

export function count(min: number): Kind<number> {
  return {
    placeholder: "count",
    parse(value) {
      const plain = unquoted(value).replace(/(?<=\d)[_, ](?=\d{3}(?!\d))/g, "");
      // A fraction needs a suffix: 500.000 is five hundred to some and half a million to others.
      const [, digits, suffix = ""] = /^(\d+|\d+\.\d{1,2}(?= ?[km])) ?([km]?)$/.exec(plain.toLowerCase()) ?? [];
      const number = Math.round(Number(digits) * (MULTIPLES[suffix] ?? 1));
      if (!Number.isSafeInteger(number)) refuse("Use a whole number, such as 8, 500000, 500k or 2m.");
      return number >= min ? number : refuse(`Use ${min} or more.`);
    },
  };
}

/** `5`, `$0.50`, `2 USD`. A comma is refused: `1,500` is one and a half to some, and fifteen hundred to others. */
export const money: Kind<number> = {
  placeholder: "amount",
  parse(value) {
    const [, digits] = /^(?:\$|usd)? ?(\d*\.?\d+) ?(?:\$|usd)?$/i.exec(unquoted(value)) ?? [];
    if (digits) return Number(digits);
    return refuse(
      "Use a number such as 5 or 0.50. It is in US dollars, or in the currency of llm-price if that is set.",
    );
  },
};

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const SPAN = /(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?) ?/g;

/** In milliseconds. `bare` is the unit of a number that has none; `zero` allows 0, for no limit. */
export function duration({ bare, zero }: { bare?: "s" | "m"; zero?: true } = {}): Kind<number> {
  return {
    placeholder: "time",
    parse(value) {
      const typed = unquoted(value).toLowerCase();
      const spans = typed === "0" ? "0s" : typed.replace(/^[\d.]+$/, `$&${bare ?? ""}`);
      if (spans === "" || spans.replace(SPAN, "") !== "") refuse("Use a time with its unit, such as 90s, 20m or 1h.");
      let total = 0;
      for (const [, amount, unit = ""] of spans.matchAll(SPAN)) {
        total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? 0);
      }
      if (total === 0 && !zero) refuse("Use a time above zero, such as 90s, 20m or 1h.");
      return Math.min(Math.ceil(total), MAX_TIMER_MS);
    },
  };
}

/** Splits on newlines, and on commas outside a glob's braces. Drops comment lines, and YAML's dashes and quotes. */
function splitList(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^- +/, ""))
    .filter((line) => !line.startsWith("#"))
    .flatMap((line) => splitOnCommas(line.replace(/^\[\s*(["'].*["'])\s*\]$/, "$1")))
    .map((item) => unquoted(item.trim()))
    .filter((item) => item !== "");
}

function splitOnCommas(line: string): string[] {
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of line.matchAll(/\\.|[{},]/g)) {
    if (mark === "{") depth++;
    if (mark === "}" && depth > 0) depth--;
    if (mark === "," && depth === 0) {
      items.push(line.slice(start, index));
      start = index + 1;
    }
  }
  if (depth > 0) refuse("Close the { with a }, or write \\{ for the character itself.");
  return [...items, line.slice(start)];
}

export function list(placeholder: string): Kind<string[]> {
  return { placeholder, repeats: true, parse: splitList };
}

// The values of the two options that decide the exit code.

export const INCOMPLETE_REASONS = [...UNFINISHED_REASONS, "no-credentials"] as const;

/** Some of `choices`, in their order; `all` and `none` are accepted too. */
function someOf<Word extends string>(choices: readonly Word[], value: string): Word[] {
  const known = word([...choices, "all", "none"]);
  const words = splitList(value.replace(/^\[(.*)\]$/s, "$1"))
    .flatMap((item) => item.split(/\s+/))
    .map(known.parse);
  if (words.length === 0) refuse(`Use ${anyOf([...choices, "none"])}.`);
  if (words.includes("none") && new Set(words).size > 1) refuse(`Use none alone, or some of ${anyOf(choices)}.`);
  return choices.filter((choice) => words.includes(choice) || words.includes("all"));
}

/** The lowest severity named. */
export const threshold: Kind<Severity | undefined> = {
  placeholder: "severity",
  repeats: true,
  parse: (value) => someOf(SEVERITIES, value).at(-1),
};

export const reasons: Kind<string[]> = {
  placeholder: "reasons",
  repeats: true,
  parse: (value) => someOf(INCOMPLETE_REASONS, value),
};

/** GitHub's limit on the jobs of a matrix. GitLab's is lower. */
const MAX_SHARDS = 256;

export function parseShard(name: string): { index: number; count: number } {
  const [index, count] = /^(\d+) *(?:\/|of) *(\d+)$/i.exec(name)?.slice(1).map(Number) ?? [];
  if (index === undefined || count === undefined) refuse("Use the form 2/4, for the second of four parts.");
  if (count < 1 || count > MAX_SHARDS) refuse(`Use from 1 to ${MAX_SHARDS} parts.`);
  if (index < 1 || index > count) refuse(`Shards count from 1: use 1/${count} to ${count}/${count}.`);
  return { index, count };
}

/** Its value has the form `2/4`, however it was typed. */
export const shardName: Kind<string> = {
  placeholder: "n/total",
  parse(value) {
    const { index, count } = parseShard(unquoted(value));
    return `${index}/${count}`;
  },
};
