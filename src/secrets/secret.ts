/** Stands in for a credential. Not `[REDACTED]`, which ordinary code is full of. */
export const MASK = "[masked-secret]";

/** Offsets into a text. A span never holds a line end, so masking keeps the line numbers. */
export interface Span {
  start: number;
  end: number;
}

/** One credential in a text. It does not hold the value. */
export interface Secret {
  /** What it is, for people: "GitHub token". */
  kind: string;
  /**
   * `certain` is a vendor's format, and `guess` a random-looking value in a likely place: both are masked and reported.
   * A `suspicion`, such as an example or a plain word, is only masked.
   */
  confidence: "certain" | "guess" | "suspicion";
  /** In order, and at least one. A private key has one for each line. */
  spans: Span[];
}

/** Where the first group of a match lies, or else all of it. The group needs the pattern's `d` flag. */
export function spanOf(match: RegExpExecArray): Span {
  const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
  return { start, end };
}
