// Code as the model sees it: `12|unchanged`, `+13|added`, `-|removed`, and `…` for a gap.
import type { Span } from "../../code/blocks.ts";
import type { Change, DiffLine } from "../../diff/change.ts";
import { element } from "../prompts.ts";

/** Only unchanged lines are ever cut: every changed line is reviewed whole. */
const LONGEST_UNCHANGED_LINE = 500;

type Row = Pick<DiffLine, "kind" | "text" | "newLine">;

export function numbersIn({ start, end }: Span): number[] {
  return Array.from({ length: Math.max(0, end - start + 1) }, (_, index) => start + index);
}

/** The distinct lines of these spans that the file has, in order. */
export function linesOf(spans: readonly Span[], length: number): number[] {
  const numbers = spans.flatMap(({ start, end }) =>
    numbersIn({ start: Math.max(1, start), end: Math.min(length, end) }),
  );
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function viewLines(lines: readonly string[], numbers: readonly number[]): string {
  return render(numbers.map((number) => unchanged(lines, number)));
}

/** A file's hunks, merged with the lines `around` them so that no line appears twice. A whole file needs no markers. */
export function viewChange(change: Change, lines: readonly string[] = [], around: readonly number[] = []): string {
  const diff = change.hunks.flatMap((hunk) => hunk.lines);
  const inDiff = new Set(diff.filter((line) => line.kind !== "removed").map((line) => line.newLine));
  const extra = around.filter((number) => !inDiff.has(number)).map((number) => unchanged(lines, number));
  // The sort is stable, and a removed line carries the number of the line after it.
  const rows = [...diff, ...extra].sort((a, b) => a.newLine - b.newLine);
  if (change.whole) return element("file", render(rows, ""), { path: change.path, lines: lines.length || undefined });
  const attributes = {
    path: change.path,
    status: change.status,
    from: change.oldPath,
    lines: lines.length || undefined,
  };
  return element("change", render(rows), attributes);
}

function unchanged(lines: readonly string[], number: number): Row {
  return { kind: "context", text: lines[number - 1] ?? "", newLine: number };
}

function render(rows: readonly Row[], addedMark = "+"): string {
  const output: string[] = [];
  let next = rows[0]?.newLine;
  for (const { kind, text, newLine } of rows) {
    if (newLine !== next) output.push("…");
    next = kind === "removed" ? newLine : newLine + 1;
    if (kind === "removed") output.push(`-|${text}`);
    else if (kind === "added") output.push(`${addedMark}${newLine}|${text}`);
    else
      output.push(
        `${newLine}|${text.length > LONGEST_UNCHANGED_LINE ? `${text.slice(0, LONGEST_UNCHANGED_LINE).toWellFormed()}…` : text}`,
      );
  }
  return output.join("\n");
}
