// Finding a model's quote among lines of code, whatever it did to indentation, blank lines and gutters.
import { INNER_LINE_BREAK } from "../git/notebook.ts";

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

/** The quote as written, then with its gutters off; the second reading is only tried where the first finds nothing. */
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
