import ignore from "ignore";
import { compileGlob, expandBraces } from "../rules/glob.ts";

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
