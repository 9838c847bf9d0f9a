// Where in one file a quote sits. Code decides this; the model's line number only chooses among equal matches.
import type { DiffLine, Hunk } from "../diff/change.ts";
import { findQuote, normalise, parseQuote, type QuoteLine } from "./quote.ts";

/** A hint this close to a match names it, wherever in the file it is. */
const HINT_REACH = 2;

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
  const hinted = hint ? candidates.filter((candidate) => distance(candidate) <= HINT_REACH) : [];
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
