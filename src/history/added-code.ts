// Finds flagged code among the lines that a push added: there it was moved, or a revert brought it back.

import type { Change } from "../diff/change.ts";
import type { Finding } from "../findings/finding.ts";
import { isFingerprintOf } from "../findings/fingerprint.ts";
import { findCopies, normalise, normalisedLines } from "../findings/quote.ts";
import { INNER_LINE_BREAK, isNotebook } from "../git/notebook.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { isDistinctive, wordsOf } from "../syntax/words.ts";

/** How many lines above and below a finding help to tell its code from a copy. */
const CONTEXT_LINES = 5;

export type Location = Pick<Finding, "path" | "start_line" | "end_line">;

export interface AddedCode {
  changes: readonly Change[];
  /** The likeliest copy of `code` that has an added line. `oldFile` held the code at `from`, if it is known. */
  find(code: string, from: Location, oldFile?: readonly string[]): Promise<Location | undefined>;
}

export function addedCode(changes: readonly Change[], head: Snapshot): AddedCode {
  const files = changes.map(({ path, hunks }) => {
    const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
    return { path, added, texts: new Set(added.map(({ text }) => normalise(text))) };
  });

  async function find(code: string, from: Location, oldFile: readonly string[] = []): Promise<Location | undefined> {
    const wanted = normalisedLines(code);
    const oldContext = contextOf(from, oldFile);
    const candidates: { location: Location; sharedLines: number }[] = [];
    // A notebook's added lines are JSON, so only reading it tells.
    const likely = files.filter(({ path, texts }) => isNotebook(path) || wanted.some((line) => texts.has(line)));
    for (const { path, added } of likely) {
      const lines = (await head.read(path)) ?? [];
      for (const { first, last } of findCopies(code, lines)) {
        if (!added.some(({ newLine }) => newLine > first && newLine <= last + 1)) continue;
        const location = { path, start_line: first + 1, end_line: last + 1 };
        candidates.push({
          location,
          sharedLines: contextOf(location, lines).filter((line) => oldContext.includes(line)).length,
        });
      }
    }
    const isElsewhere = ({ path }: Location): number => Number(path !== from.path);
    const distance = ({ start_line }: Location): number => Math.abs(start_line - from.start_line);
    const [best] = candidates.sort(
      (a, b) =>
        b.sharedLines - a.sharedLines ||
        isElsewhere(a.location) - isElsewhere(b.location) ||
        distance(a.location) - distance(b.location),
    );
    // A line such as `return null;` is the flagged one only if its neighbours came with it.
    return best && (best.sharedLines > 0 || hasOwnNames(code)) ? best.location : undefined;
  }

  return { changes, find };
}

/** The code that a finding's fingerprint was made from, if `lines` hold it. An alert stores no code. */
export function codeByFingerprint(finding: Finding, lines: readonly string[]): string | undefined {
  const length = finding.end_line - finding.start_line + 1;
  for (let first = 0; first + length <= lines.length; first++) {
    const code = lines.slice(first, first + length).join("\n");
    if (isFingerprintOf(finding, code)) return code;
  }
  return undefined;
}

function contextOf({ start_line, end_line }: Location, lines: readonly string[]): string[] {
  const above = lines.slice(Math.max(0, start_line - 1 - CONTEXT_LINES), start_line - 1);
  // In a minified notebook, the neighbours are on the same line.
  const shared = lines.slice(start_line - 1, end_line).filter((line) => line.includes(INNER_LINE_BREAK));
  return [...above, ...shared, ...lines.slice(end_line, end_line + CONTEXT_LINES)]
    .flatMap((line) => line.split(INNER_LINE_BREAK))
    .map(normalise)
    .filter(hasOwnNames);
}

function hasOwnNames(code: string): boolean {
  return wordsOf(code).some(isDistinctive);
}
