import { expand } from "brace-expansion";
import ignore from "ignore";

export type PathFilter = (path: string) => boolean;

const MOST_BRACE_EXPANSIONS = 1000;

/**
 * Matches paths against patterns in gitignore syntax, with braces, ignoring case. The last pattern that matches
 * decides. Each is matched alone, since git's own rule would not let `!gen/keep.ts` undo `gen/`.
 */
export function pathFilter(patterns: readonly string[]): PathFilter {
  const rules = patterns
    .map((pattern) => pattern.trim())
    .filter((pattern) => pattern !== "" && !pattern.startsWith("#"))
    .map((pattern) => {
      const negated = pattern.startsWith("!");
      const globs = expand(asGitignore(pattern.slice(negated ? 1 : 0)), { max: MOST_BRACE_EXPANSIONS });
      return { negated, matcher: ignore({ allowRelativePaths: true }).add(globs) };
    });
  return (path) => rules.findLast(({ matcher }) => matcher.ignores(path))?.negated === false;
}

/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern: string): string {
  return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}
