// The hunks of a whole change are in memory at once, so their size together has a limit.
import type { Hunk } from "./change.ts";

/** About two million lines of code. */
export const MAX_CHANGE_BYTES = 256 * 2 ** 20;
/** What a line costs beside its text. */
const LINE_BYTES = 100;

export interface HunkStore {
  /** `parse` gives the hunks of these lines. It is not called for a diff that is known to be too large. */
  put(id: number, lines: readonly string[], parse: () => Hunk[]): void;
  /** Undefined for a diff that had to go. */
  get(id: number): Hunk[] | undefined;
}

/** Past `limit` the largest diffs go, as they are the least likely to be code. Their order makes no difference. */
export function hunkStore(limit: number = MAX_CHANGE_BYTES): HunkStore {
  const kept = new Map<number, { bytes: number; hunks: Hunk[] }>();
  const gone = new Set<number>();
  let largest = limit;
  let total = 0;

  function shrink(): void {
    largest /= 2;
    for (const [id, { bytes }] of kept) {
      if (bytes <= largest) continue;
      kept.delete(id);
      gone.add(id);
      total -= bytes;
    }
  }

  return {
    put(id, lines, parse) {
      const bytes = lines.reduce((sum, line) => sum + line.length + LINE_BYTES, 0);
      while (bytes <= largest && total + bytes > limit) shrink();
      if (bytes > largest) return void gone.add(id);
      kept.set(id, { bytes, hunks: parse() });
      total += bytes;
    },
    get: (id) => (gone.has(id) ? undefined : (kept.get(id)?.hunks ?? [])),
  };
}
