// The diff of a notebook is that of its cells' source, so that outputs and metadata cost no tokens.

import { type Content, linesOf } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import { type CellLine, INNER_LINE_BREAK, isNotebook, parseNotebook } from "../git/notebook.ts";
import { readWorkFile } from "../git/trees.ts";
import type { Change, Hunk } from "./change.ts";
import { startComparison } from "./comparison.ts";
import { withHunks } from "./read-changes.ts";

/** One side of a change, as the model is to see it. */
interface Side {
  lines: CellLine[];
  /** The file has a notebook's name, but cannot be parsed. */
  invalid?: boolean;
}

/** The same changes, with the hunks of each notebook limited to its cells. The line numbers stay those of the file. */
export async function diffNotebookCells(git: Git, changes: Change[], newSide: "commit" | "disk"): Promise<Change[]> {
  if (!changes.some(isEditedNotebook)) return changes;
  const comparison = startComparison(git);
  try {
    const sides = new Map<number, [before: Side, after: Side]>();
    for (const [id, change] of changes.entries()) {
      if (!isEditedNotebook(change)) continue;
      git.signal.throwIfAborted();
      const { path, oldPath = path, oldBlob, newBlob } = change;
      const before = sideOf(oldPath, oldBlob ? await git.blob(oldBlob) : "missing");
      const onDisk = newSide === "disk" && change.status !== "deleted" ? readWorkFile(git.root, path) : undefined;
      const after = sideOf(path, onDisk ?? (newBlob ? await git.blob(newBlob) : "missing"));
      sides.set(id, [before, after]);
      comparison.add(id, textOf(before), textOf(after));
    }

    const store = await comparison.hunks({ ignoreLineEnds: false });
    return changes.map((change, id) => {
      const [before, after] = sides.get(id) ?? [];
      if (!before || !after) return change;
      const hunks = store.get(id)?.map((hunk) => renumber(hunk, before, after));
      return {
        ...withHunks(change, hunks),
        ...(after.invalid && { invalidNotebook: true }),
        hunksWithOutputs: () => withDecodedSource(change.hunks, after),
      };
    });
  } finally {
    comparison.discard();
  }
}

function isEditedNotebook({ path, oldPath = path, insertions, deletions }: Change): boolean {
  return [path, oldPath].some(isNotebook) && insertions + deletions > 0;
}

function sideOf(path: string, content: Content): Side {
  if (typeof content === "string" || content.length === 0) return { lines: [] };
  const lines = linesOf(content);
  const cells = isNotebook(path) ? parseNotebook(lines) : undefined;
  if (cells) return { lines: cells };
  return { lines: lines.map((text, at) => ({ number: at + 1, text, around: [] })), invalid: isNotebook(path) };
}

function textOf({ lines }: Side): Buffer | undefined {
  return lines.length > 0 ? Buffer.from(lines.map(({ text }) => `${text}\n`).join("")) : undefined;
}

/** From positions among the cells' lines to lines of the file. */
function renumber({ lines }: Hunk, before: Side, after: Side): Hunk {
  const numberIn = (side: Side, position: number): number =>
    side.lines[position - 1]?.number ?? (side.lines.at(-1)?.number ?? 0) + 1;
  return {
    lines: lines.map((line) => ({
      ...line,
      oldLine: numberIn(before, line.oldLine),
      newLine: numberIn(after, line.newLine),
    })),
  };
}

/** Credentials are easier to recognise in source than in its JSON form. */
function withDecodedSource(hunks: readonly Hunk[], after: Side): Hunk[] {
  const decoded = ({ text, around }: CellLine): string =>
    [text, ...around.filter((json) => /\w/.test(json))].join(INNER_LINE_BREAK);
  const sources = new Map(after.lines.map((line) => [line.number, decoded(line)]));
  return hunks.map(({ lines }) => ({
    lines: lines.map((line) =>
      line.kind === "removed" ? line : { ...line, text: sources.get(line.newLine) ?? line.text },
    ),
  }));
}
