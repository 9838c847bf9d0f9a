// Fits excerpts of code into a token budget.

import type { Snapshot } from "../git/snapshot.ts";
import { estimateTokens } from "../model/tokens.ts";
import type { Definition, Span } from "../syntax/definitions.ts";
import { definitionsAround, lengthOf, syntaxOf } from "../syntax/file.ts";
import { element } from "./prompts.ts";
import { lineNumbersOf, type ShownLines, viewLines } from "./view.ts";

/** Less room than this holds no excerpt, so the remaining files need not be read. */
const MIN_EXCERPT_TOKENS = 30;
/** The tags around a file's excerpts, or a note in them. */
const FRAME_TOKENS = 10;
const MAX_COMMENT_LINES = 12;
/** A function this short is shown whole with a line of it. */
const SHORT_FUNCTION_LINES = 12;

/** Code worth showing: a definition, or a line and `margin` lines on each side of it, or exactly these lines. */
export type Place = { path: string; note?: string } & (
  | { definition: Definition }
  | { line: number; margin: number }
  | { span: Span }
);

/** Excerpts of one file. */
export interface Excerpt {
  lines: readonly string[];
  numbers: number[];
  notes: string[];
}

interface Rendering {
  spans: Span[];
  note?: string;
}

export interface Limits {
  /** Tokens for all the places together, and for one of them. */
  room: number;
  perPlace?: number;
}

/**
 * Takes the places in order until the room is used up. A definition is shown whole, or as its signature with a note,
 * and is never cut. Lines that were already shown are skipped.
 */
export async function collectExcerpts(
  places: Iterable<Place> | AsyncIterable<Place>,
  head: Snapshot,
  shown: ShownLines,
  { room, perPlace = room }: Limits,
): Promise<Map<string, Excerpt>> {
  const files = new Map<string, Excerpt>();
  let left = room;
  if (left < MIN_EXCERPT_TOKENS) return files;

  for await (const place of places) {
    const { path } = place;
    const lines = (await head.read(path)) ?? [];
    const file = files.get(path) ?? { lines, numbers: [], notes: [] };
    for (const { spans, note } of await renderingsOf(place, head, shown)) {
      const fresh = shown.unseen(path, lineNumbersOf(spans, lines.length));
      if (fresh.length === 0) break;
      // Every line takes a token, so what is far too long need not be counted.
      if (fresh.length > left) continue;
      const notes = [place.note ?? [], note ?? []].flat();
      const frame = (files.has(path) ? 0 : estimateTokens(path) + FRAME_TOKENS) + estimateTokens(notes.join(" "));
      const tokens = estimateTokens(viewLines(lines, fresh)) + frame;
      if (tokens > Math.min(left, perPlace)) continue;
      files.set(path, { lines, numbers: [...file.numbers, ...fresh], notes: [...file.notes, ...notes] });
      shown.add(path, fresh);
      left -= tokens;
      break;
    }
    if (left < MIN_EXCERPT_TOKENS) break;
  }
  return files;
}

export function viewExcerpts(files: ReadonlyMap<string, Excerpt>): string {
  const views = [...files].map(([path, { lines, numbers, notes }]) => {
    const sorted = [...new Set(numbers)].sort((a, b) => a - b);
    return element("code", viewLines(lines, sorted), { path, note: [...new Set(notes)].join(" ") || undefined });
  });
  return views.join("\n");
}

/** The ways to show a place, fullest first. Each has the signatures of the definitions around it. */
async function renderingsOf(place: Place, head: Snapshot, shown: ShownLines): Promise<Rendering[]> {
  if ("span" in place) return [{ spans: [place.span] }];
  const syntax = await syntaxOf(place.path, head);

  if ("definition" in place) {
    const { definition } = place;
    const { start, end, commentStart = start, signature, parent } = definition;
    if (shown.unseen(place.path, lineNumbersOf([definition], end)).length === 0) return [];
    const frame = parent?.name ? [firstLineOf(parent)] : [];
    const comment = start - commentStart <= MAX_COMMENT_LINES ? [{ start: commentStart, end: start }] : [];
    const note = `Lines ${start}-${end} are one definition, of which only the signature is shown.`;
    // The first line of a constant says nothing.
    const short = definition.kind === "value" ? [] : [{ spans: [...frame, signature], note }];
    return [{ spans: [...frame, ...comment, definition] }, { spans: [...frame, definition] }, ...short];
  }

  const { line, margin } = place;
  const around = definitionsAround(syntax, line);
  const inner = around.findLast(({ kind, name }) => kind === "function" && name !== "") ?? around.at(-1);
  const frame = around.filter((each) => each === inner || each.kind === "type").map(firstLineOf);
  // The lines around stop at the ends of the function.
  const bounds = inner?.kind === "function" ? inner : undefined;
  const near = {
    start: Math.max(line - margin, bounds?.start ?? 1),
    end: Math.min(line + margin, bounds?.end ?? Infinity),
  };
  const whole = bounds && lengthOf(bounds) <= SHORT_FUNCTION_LINES ? [{ spans: [...frame, bounds] }] : [];
  return [...whole, { spans: [...frame, near] }];
}

function firstLineOf({ signature: { start } }: Definition): Span {
  return { start, end: start };
}
