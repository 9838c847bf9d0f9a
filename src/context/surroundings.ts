import type { Change } from "../diff/change.ts";
import { estimateTokens } from "../model/tokens.ts";
import { diffTokens } from "../select/unit.ts";
import { enclosingBlock, headersAbove, type Span } from "../syntax/blocks.ts";
import { linesOf, viewLines } from "./view.ts";

const WHOLE_FILE_SHARE = 1 / 3;
/** From the most generous to the least: the longest block that is shown whole, and the margin where none is. */
const REACHES = [
  { block: 200, margin: 30 },
  { block: 100, margin: 15 },
  { block: 40, margin: 8 },
  { block: 0, margin: 0 },
];

/**
 * The unchanged lines to show with a change, in at most `room` tokens: the whole file if it is small, else the
 * functions that the change is in, else as much of them as fits.
 */
export function surroundings(
  change: Change,
  lines: readonly string[],
  room: number,
): { numbers: number[]; tokens: number } {
  const inDiff = new Set(
    change.hunks.flatMap((hunk) => hunk.lines.map((line) => (line.kind === "removed" ? 0 : line.newLine))),
  );
  const edges = editEdges(change).map((line) => Math.min(line, lines.length));

  // The smaller the edit, the less the far parts of its file have to do with it.
  const wholeRoom = Math.min(room, room * WHOLE_FILE_SHARE + 2 * diffTokens([change]));
  const whole = { spans: (): Span[] => [{ start: 1, end: lines.length }], most: wholeRoom };
  const reaches = REACHES.map((reach) => ({
    spans: (): Span[] => edges.flatMap((line) => around(lines, line, reach)),
    most: room,
  }));
  for (const { spans, most } of lines.length - inDiff.size < wholeRoom ? [whole, ...reaches] : reaches) {
    const numbers = linesOf(spans(), lines.length).filter((number) => !inDiff.has(number));
    const tokens = estimateTokens(viewLines(lines, numbers));
    if (tokens <= most) return { numbers, tokens };
  }
  return { numbers: [], tokens: 0 };
}

/** The first and the last changed line of each hunk, as lines of the head. */
export function editEdges(change: Change): number[] {
  const edges = change.hunks.flatMap((hunk) => {
    const edits = hunk.lines.filter((line) => line.kind !== "context" && line.text.trim() !== "");
    return [edits[0], edits.at(-1)].flatMap((line) => line?.newLine ?? []);
  });
  return [...new Set(edges)];
}

export function around(
  lines: readonly string[],
  line: number,
  { block, margin }: { block: number; margin: number },
): Span[] {
  const headers = headersAbove(lines, line);
  const enclosing = enclosingBlock(lines, line, block);
  // A block that holds the signature of a function is enough on its own; a bare `if` is not.
  const isFunction =
    enclosing && headers.filter((header) => header < enclosing.start).length <= (isMember(lines, headers) ? 1 : 0);
  return [
    ...headers.map((header) => ({ start: header, end: header })),
    ...(enclosing ? [enclosing] : []),
    ...(isFunction ? [] : [{ start: line - margin, end: line + margin }]),
  ];
}

function isMember(lines: readonly string[], headers: readonly number[]): boolean {
  return /\b(class|impl|trait|object|interface|module|namespace|extension)\b/.test(
    lines[(headers.at(-1) ?? 0) - 1] ?? "",
  );
}
