import type { Hunk } from "../diff/change.ts";
import { findSecrets, MASK, mask } from "./mask.ts";

/** A credential on an added line. */
export interface Leak {
  line: number;
  /** What it is, for people: "GitHub token". */
  kind: string;
  /** The masked line. */
  text: string;
  /** A vendor's format, as opposed to a guess such as `password = "..."`. */
  certain: boolean;
}

/** Reads no file, only the hunks' new side, so a small edit to a huge file costs little. */
export async function findLeaks(
  hunks: readonly Hunk[],
  file: { path: string; closed: boolean },
  known: readonly string[],
): Promise<Leak[]> {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
  const text = lines.map((line) => line.text).join("\n");
  const secrets = await findSecrets(text, known, file.path);
  if (secrets.length === 0) return [];

  const masked = mask(text, secrets).split("\n");
  const indexAt = lineIndexer(text);
  return secrets.flatMap(({ kind, confidence, spans }) => {
    const index = spans.map(({ start }) => indexAt(start)).find((at) => lines[at]?.kind === "added") ?? -1;
    const [line, shown] = [lines[index], masked[index]];
    if (confidence === "suspicion" || line === undefined || shown === undefined) return [];
    return [
      { line: line.newLine, kind, text: file.closed ? nameOnly(shown) : shown, certain: confidence === "certain" },
    ];
  });
}

/** Any other value on a line of a secret path may be secret too. */
function nameOnly(line: string): string {
  return `${/^(?:export )?[A-Z][A-Z0-9_]*=(?!=)/.exec(line)?.[0] ?? ""}${MASK}`;
}

/** Maps an offset in `text` to the index of its line. */
function lineIndexer(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
