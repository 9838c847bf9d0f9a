// Chooses the unchanged lines to show around a change.

import type { Change } from "../diff/change.ts";
import { estimateTokens } from "../model/tokens.ts";
import { diffTokens } from "../select/unit.ts";
import type { Span } from "../syntax/definitions.ts";
import { definitionsAround, type FileSyntax, lengthOf } from "../syntax/file.ts";
import { lineNumbersOf, viewLines } from "./view.ts";

const WHOLE_FILE_SHARE = 1 / 3;
/** A type is shown whole with an edit outside its methods only if it is this short. */
const MAX_TYPE_LINES = 40;

/** The longest definition that is shown whole, and the margin of lines where none is. */
export interface ContextSize {
  definition: number;
  margin: number;
}

/** From the most generous to the least. */
const CONTEXT_SIZES: ContextSize[] = [
  { definition: 400, margin: 30 },
  { definition: 200, margin: 30 },
  { definition: 100, margin: 15 },
  { definition: 40, margin: 8 },
  { definition: 0, margin: 0 },
];

/**
 * The unchanged lines to show with a change, in at most `room` tokens: the whole file if it is small, else the
 * definitions that the change is in, else as much of them as fits.
 */
export function surroundings(
  change: Change,
  lines: readonly string[],
  syntax: FileSyntax | undefined,
  room: number,
): { numbers: number[]; tokens: number } {
  const inDiff = new Set(
    change.hunks.flatMap((hunk) => hunk.lines.map((line) => (line.kind === "removed" ? 0 : line.newLine))),
  );
  const edges = editEdges(change).map((line) => Math.min(line, lines.length));

  // The smaller the edit, the less the far parts of its file have to do with it.
  const wholeRoom = Math.min(room, room * WHOLE_FILE_SHARE + 2 * diffTokens([change]));
  const whole = { spans: (): Span[] => [{ start: 1, end: lines.length }], limit: wholeRoom };
  const partial = CONTEXT_SIZES.map((size) => ({
    spans: (): Span[] => edges.flatMap((line) => spansAround(syntax, line, size)),
    limit: room,
  }));
  for (const { spans, limit } of lines.length - inDiff.size < wholeRoom ? [whole, ...partial] : partial) {
    const numbers = lineNumbersOf(spans(), lines.length).filter((number) => !inDiff.has(number));
    const tokens = estimateTokens(viewLines(lines, numbers));
    if (tokens <= limit) return { numbers, tokens };
  }
  return { numbers: [], tokens: 0 };
}

/**
 * The outermost definition around a line that fits `size`, and the signatures of all around it. Without syntax, a
 * margin.
 */
export function spansAround(syntax: FileSyntax | undefined, line: number, size: ContextSize): Span[] {
  const margin = { start: line - size.margin, end: line + size.margin };
  if (!syntax) return [margin];
  const enclosing = definitionsAround(syntax, line);
  const inFunction = enclosing.find(({ kind }) => kind === "function");
  const fitting = enclosing.find((each) =>
    each.kind === "type" || each.kind === "impl"
      ? !inFunction && lengthOf(each) <= Math.min(MAX_TYPE_LINES, size.definition)
      : lengthOf(each) <= size.definition,
  );
  const spans = [...enclosing.map(({ signature }) => signature), ...(fitting ? [fitting] : [])];
  // Outside all definitions, a line may be in a script's statements or a page's markup.
  if (enclosing.length === 0) return syntax.imports.some((each) => each.line >= line) ? [] : [margin];
  // A short callback says little without the lines of the function around it.
  if (fitting && (fitting.name !== "" || fitting === inFunction)) return spans;
  const { start, end } = inFunction ?? enclosing.find(({ kind }) => kind === "value") ?? { start: line, end: line };
  return [...spans, { start: Math.max(margin.start, start), end: Math.min(margin.end, end) }];
}

/** The first and the last changed line of each hunk, as lines of the head. */
function editEdges(change: Change): number[] {
  const edges = change.hunks.flatMap((hunk) => {
    const edits = hunk.lines.filter((line) => line.kind !== "context" && line.text.trim() !== "");
    return [edits[0], edits.at(-1)].flatMap((line) => line?.newLine ?? []);
  });
  return [...new Set(edges)];
}
