import type { Change } from "../diff/change.ts";
import { linesInHunks } from "../select/unit.ts";

/** The lines of the head that a conversation holds, so that none is sent twice. */
export interface Shown {
  unseen(path: string, lines: readonly number[]): number[];
  add(path: string, lines: readonly number[]): void;
  addDiff(change: Change): void;
  /** Whether this very change, and not just a window or an outline of it, was shown. */
  hasDiff(change: Change): boolean;
  /** What is shown now stays shown when later lines are forgotten. */
  pin(): void;
  forget(): void;
  /** Every line that was ever shown, forgotten or not. */
  ever(): ReadonlyMap<string, ReadonlySet<number>>;
}

export function trackShown(): Shown {
  let current = new Map<string, Set<number>>();
  let pinned = new Map<string, Set<number>>();
  const ever = new Map<string, Set<number>>();
  const diffs = new Map<string, number>();

  function add(path: string, lines: readonly number[]): void {
    for (const files of [current, ever]) {
      const known = files.get(path) ?? new Set();
      files.set(path, known);
      for (const line of lines) known.add(line);
    }
  }

  return {
    unseen: (path, lines) => lines.filter((line) => !current.get(path)?.has(line)),
    add,
    addDiff(change) {
      diffs.set(change.path, linesInHunks(change));
      const lines = change.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
      add(
        change.path,
        lines.map((line) => line.newLine),
      );
    },
    hasDiff: (change) => diffs.get(change.path) === change.insertions + change.deletions,
    pin() {
      pinned = structuredClone(current);
    },
    forget() {
      current = structuredClone(pinned);
    },
    ever: () => ever,
  };
}
