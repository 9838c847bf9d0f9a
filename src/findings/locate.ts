// Locates a model's quote in one file. The model's line number only chooses among equal matches.

import type { DiffLine, Hunk } from "../diff/change.ts";
import { INNER_LINE_BREAK } from "../git/notebook.ts";

/** A match within this many lines of the model's hint wins, wherever in the file it is. */
const MAX_HINT_DISTANCE = 2;

/** Where a match lies, from the likeliest to be meant to the least. */
const ON_ADDED = 0;
const IN_HUNK = 1;
const ON_REMOVED = 2;
const ELSEWHERE = 3;

export interface Location {
  /** Lines of the head; for removed code, the nearest one that remains, or 0 if none does. */
  start: number;
  end: number;
  /** The source lines that matched. */
  text: string[];
  removed: boolean;
  /** The quote covers only a part of its first or last line. */
  partial: boolean;
  /** How many copies of `text` come before it. */
  occurrence: number;
}

export interface File {
  lines: readonly string[];
  hunks: readonly Hunk[];
}

interface Candidate extends Omit<Location, "occurrence" | "partial"> {
  tier: number;
}

export function locate(quote: string, hint: number | undefined, file: File): Location | "ambiguous" | undefined {
  const { literal, bare } = parseQuote(quote);
  const readings: [newSide: QuoteLine[], oldSide: QuoteLine[]][] = [
    [literal, literal],
    [bare.filter((line) => line.marker !== "-"), bare.filter((line) => line.marker !== "+")],
    // A line of code may itself start with a minus.
    [bare, bare],
  ];
  for (const partial of [false, true]) {
    for (const [newSide, oldSide] of readings) {
      const candidates = [...inHead(newSide, file, partial), ...inRemoved(oldSide, file, partial)];
      if (candidates.length === 0) continue;
      const chosen = choose(candidates, hint);
      if (!chosen) return "ambiguous";
      const { tier: _, ...location } = chosen;
      return { ...location, partial, occurrence: occurrenceOf(chosen, candidates, file) };
    }
  }
  return undefined;
}

function inHead(quote: QuoteLine[], { lines, hunks }: File, partial: boolean): Candidate[] {
  const tiers = new Map<number, number>();
  for (const { kind, newLine } of hunks.flatMap((hunk) => hunk.lines)) {
    if (kind !== "removed") tiers.set(newLine, kind === "added" ? ON_ADDED : IN_HUNK);
  }
  return findQuote(quote, lines, partial).map(({ first, last }) => {
    const text = lines.slice(first, last + 1);
    const tier = text.reduce(
      (best, _, offset) => Math.min(best, tiers.get(first + 1 + offset) ?? ELSEWHERE),
      ELSEWHERE,
    );
    return { start: first + 1, end: last + 1, text, removed: false, tier };
  });
}

function inRemoved(quote: QuoteLine[], { lines, hunks }: File, partial: boolean): Candidate[] {
  return hunks.flatMap((hunk) => {
    const old = hunk.lines.filter((line) => line.kind !== "added");
    return findQuote(quote, old.map(textOf), partial).flatMap(({ first, last }) => {
      const matched = old.slice(first, last + 1);
      const gone = matched.find((line) => line.kind === "removed");
      if (!gone) return [];
      const nearest = Math.min(gone.newLine, lines.length);
      return { start: nearest, end: nearest, text: matched.map(textOf), removed: true, tier: ON_REMOVED };
    });
  });
}

/** The hint decides, then the changed lines. Undefined where neither does: a wrong line is worse than none. */
function choose(candidates: Candidate[], hint: number | undefined): Candidate | undefined {
  const distance = ({ start, end }: Candidate): number => (hint ? Math.max(start - hint, hint - end, 0) : 0);
  const hinted = hint ? candidates.filter((candidate) => distance(candidate) <= MAX_HINT_DISTANCE) : [];
  const side = (candidate: Candidate): number => Math.max(IN_HUNK, candidate.tier);
  const pool = hinted.length > 0 ? hinted : least(candidates, side);
  const startsAtHint = ({ start }: Candidate): number => Number(start !== hint);
  const best = [distance, startsAtHint, (candidate: Candidate): number => candidate.tier].reduce(least, pool);
  // Equal lines removed at one place all point at the same line.
  return best.every(({ start }) => start === best[0]?.start) ? best[0] : undefined;
}

function least(candidates: Candidate[], score: (candidate: Candidate) => number): Candidate[] {
  const lowest = candidates.reduce((low, candidate) => Math.min(low, score(candidate)), Infinity);
  return candidates.filter((candidate) => score(candidate) === lowest);
}

/** Counted on the located text, so that it does not depend on how the model quoted it. */
function occurrenceOf(chosen: Candidate, candidates: Candidate[], file: File): number {
  const key = (candidate: Candidate): string => candidate.text.map(normalise).join("\n");
  const copies = chosen.removed
    ? candidates.filter((candidate) => candidate.removed && key(candidate) === key(chosen))
    : inHead(parseQuote(chosen.text.join("\n")).literal, file, false);
  return copies.filter((copy) => copy.start < chosen.start).length;
}

function textOf(line: DiffLine): string {
  return line.text;
}

// Matching a quote against lines of code, ignoring indentation, blank lines and gutters.

/** Our own gutter, and the line numbers and diff markers that models add. */
const GUTTERS = [/^\s*(?:[+-]?\s*\d+|-)\s*[|:→\t]/, /^\s*[+-]?\s*\d+\s+[+-]?/, /^\s*[+-]/];
const FENCE = /^\s*(```|~~~)[\w+#-]*\s*$/;
/** A shorter fragment could be part of anything. */
const MIN_FRAGMENT_LENGTH = 4;

export interface QuoteLine {
  /** What the line may be, from the most literal reading to the least. */
  readings: string[];
  marker?: "+" | "-";
}

/** Indexes of the first and the last matching line. */
export interface Match {
  first: number;
  last: number;
}

export function normalise(line: string): string {
  return line.replace(/\s+/g, " ").trim();
}

/** Code without what a formatter may change: indentation and blank lines. */
export function normalisedLines(code: string): string[] {
  return code.split("\n").map(normalise).filter(Boolean);
}

export function withoutFence(text: string): string[] {
  const lines = text.replace(/^\s*\n|\s+$/g, "").split(/\r\n?|\n/);
  return lines.length > 2 && FENCE.test(lines[0] ?? "") && FENCE.test(lines.at(-1) ?? "") ? lines.slice(1, -1) : lines;
}

/**
 * `literal` is the quote as written. `bare` has its gutters removed, and is tried only if `literal` matches nothing.
 */
export function parseQuote(text: string): { literal: QuoteLine[]; bare: QuoteLine[] } {
  const lines = withoutFence(text).filter((line) => line.trim() !== "");
  const bare = lines
    .map((line): QuoteLine => {
      const stripped = GUTTERS.filter((gutter) => gutter.test(line)).map((gutter) =>
        normalise(line.replace(gutter, "")),
      );
      return { readings: [normalise(line), ...stripped], marker: /^\s*([+-])/.exec(line)?.[1] as QuoteLine["marker"] };
    })
    .filter(({ readings }) => !readings.includes(""));
  return { literal: lines.map((line) => ({ readings: [normalise(line)] })), bare };
}

/** The line number in the gutter of the quote's first numbered line. */
export function numberIn(text: string): number | undefined {
  const digits = /^\s*\+?\s*(\d+)\s*[|:→]/m.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}

/** Every run of lines that equals `code`, but for indentation and blank lines. */
export function findCopies(code: string, lines: readonly string[]): Match[] {
  return findQuote(parseQuote(code).literal, lines);
}

/** Every run of lines that the quote matches. With `partial`, it may start and end in the middle of a line. */
export function findQuote(quote: readonly QuoteLine[], lines: readonly string[], partial = false): Match[] {
  if (quote.length === 0) return [];
  const filled = lines.flatMap((line, index) =>
    line.split(INNER_LINE_BREAK).flatMap((part) => (part.trim() === "" ? [] : { index, text: normalise(part) })),
  );

  const fits = (text: string, reading: string, at: number): boolean => {
    if (text === reading) return true;
    if (!partial || (quote.length === 1 && reading.length < MIN_FRAGMENT_LENGTH)) return false;
    if (quote.length === 1) return text.includes(reading);
    return (at === 0 && text.endsWith(reading)) || (at === quote.length - 1 && text.startsWith(reading));
  };

  return filled.flatMap(({ index }, start) => {
    const last = filled[start + quote.length - 1];
    const matches =
      last &&
      quote.every(({ readings }, at) => readings.some((reading) => fits(filled[start + at]?.text ?? "", reading, at)));
    return matches ? { first: index, last: last.index } : [];
  });
}
