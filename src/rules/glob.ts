// Glob libraries compile to regular expressions, where `*a*a*a*a*a*b` can backtrack for hours. Matching here costs
// at most the pattern's length times the path's.

import { expand } from "brace-expansion";
import ignore from "ignore";
import { UsageError } from "../base/errors.ts";

const MAX_ALTERNATIVES = 256;

/** Stands for any number of items: `*` among characters, `**` among folders. */
const ANY = Symbol("any");
type Step = typeof ANY | ((item: string) => boolean);

/** Tests a whole path, ignoring case, against `*`, `**`, `?`, `[a-z]` and `{a,b}`. Wildcards match dot files too. */
export function compileGlob(glob: string): (path: string) => boolean {
  const alternatives = expandBraces(folded(glob)).map((alternative) => ({
    // Text that every match holds, which rules out most paths at little cost.
    literals: alternative.replace(/\\.|\[.*\]/gs, "*").match(/[\w.-]+/g) ?? [],
    steps: alternative
      .replace(/(?<=^|\/)\*\*$/, "**/*")
      .split("/")
      .map(segmentStep),
  }));
  return (path) => {
    const lower = folded(path);
    return alternatives.some(
      ({ literals, steps }) => literals.every((text) => lower.includes(text)) && matches(steps, lower.split("/")),
    );
  };
}

/** `a.{ts,js}` gives `a.ts` and `a.js`. Braces without a comma are text, as in `{{name}}`. */
export function expandBraces(glob: string): string[] {
  const alternatives = expand(glob, { max: MAX_ALTERNATIVES + 1 });
  if (alternatives.length <= MAX_ALTERNATIVES) return alternatives;
  throw new UsageError(`the braces of "${glob}" give more than ${MAX_ALTERNATIVES} alternatives. Use a wildcard.`);
}

/** A name that is copied on macOS may spell `é` as `e` and an accent. */
function folded(text: string): string {
  return text.normalize().toLowerCase();
}

function segmentStep(segment: string): Step {
  if (segment === "**") return ANY;
  const steps = (segment.match(/\\.|\[[!^]?[^\]]+\]|./gsu) ?? []).map(characterStep);
  // Routers name folders `[id]`, and people write them as they are.
  return (name) => name === segment || matches(steps, [...name]);
}

function characterStep(token: string): Step {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  const [, negated, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  if (members === undefined) {
    const literal = token.replace(/^\\(?=.)/s, "");
    return (character) => character === literal;
  }
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (character) =>
    ranges.some(([, first = "", last = first]) => first <= character && character <= last) !== Boolean(negated);
}

/** On a mismatch only the latest wildcard takes one more item: an earlier one has nothing to gain. */
function matches(steps: readonly Step[], items: readonly string[]): boolean {
  let step = 0;
  let item = 0;
  let retry: { step: number; item: number } | undefined;
  while (item < items.length) {
    const current = steps[step];
    if (current === ANY) {
      retry = { step: ++step, item };
    } else if (current?.(items[item] ?? "")) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === ANY);
}

export type PathFilter = (path: string) => boolean;

/**
 * Matches paths against patterns in gitignore syntax, with braces, ignoring case. The last pattern that matches
 * decides. Each is matched alone, since git's own rule would not let `!gen/keep.ts` undo `gen/`.
 */
export function pathFilter(patterns: readonly string[]): PathFilter {
  const rules = patterns
    .map((pattern) => pattern.trim().normalize())
    .filter((pattern) => pattern !== "" && !pattern.startsWith("#"))
    .map((pattern) => {
      const negated = pattern.startsWith("!");
      return { negated, matchers: expandBraces(asGitignore(pattern.slice(negated ? 1 : 0))).flatMap(matchersOf) };
    });
  return (path) => rules.findLast(({ matchers }) => matchers.some((matches) => matches(path)))?.negated === false;
}

function matchersOf(pattern: string): PathFilter[] {
  // In the regular expressions of `ignore`, each of these raises the cost by a power of the path's depth.
  if (pattern.includes("/**/")) {
    const glob = pattern.replace(/^\/|\/$/g, "");
    return (pattern.endsWith("/") ? [`${glob}/**`] : [glob, `${glob}/**`]).map(compileGlob);
  }
  const matcher = ignore({ allowRelativePaths: true }).add([pattern]);
  return [(path) => matcher.ignores(path.normalize())];
}

/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern: string): string {
  return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}
