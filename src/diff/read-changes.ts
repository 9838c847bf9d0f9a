import { asUtf8, type Content, firstInvalidLine, isUtf16 } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import { byPath } from "../git/snapshot.ts";
import { readWorkFile } from "../git/trees.ts";
import type { Change, DiffLine, Hunk } from "./change.ts";
import { type Comparison, startComparison } from "./comparison.ts";
import { type Entry, kindOf, type Side } from "./entries.ts";

/** Enough to keep git busy, and few enough that their contents fit in memory together. */
export const ENTRIES_AT_ONCE = 32;

/** Reads the content of each entry, its new side from git objects or from the disk, and finds the hunks. */
export async function readChanges(git: Git, entries: readonly Entry[], newSide: "commit" | "disk"): Promise<Change[]> {
  const comparison = startComparison(git);
  try {
    const changes: Change[] = [];
    for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
      git.signal.throwIfAborted();
      const batch = entries.slice(start, start + ENTRIES_AT_ONCE);
      const contents = await Promise.all(batch.map((entry) => contentsOf(git, entry, newSide)));
      for (const [index, entry] of batch.entries()) {
        changes.push({
          ...changeWithoutContent(entry),
          ...addToComparison(comparison, start + index, contents[index] ?? []),
        });
      }
    }
    // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
    const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
    return changes.map((change, id) => withHunks(change, hunks.get(id))).sort(byPath);
  } finally {
    comparison.discard();
  }
}

type Contents = [before?: Content, after?: Content];

/** Only regular files have content, and only content that changed is read. */
async function contentsOf(git: Git, { path, before, after }: Entry, newSide: "commit" | "disk"): Promise<Contents> {
  const isFile = (side?: Side): side is Side => side !== undefined && kindOf(side) === "file";
  const blob = (side?: Side): Promise<Content> | undefined =>
    isFile(side) && side.blob ? git.blob(side.blob) : undefined;

  if (after && (!isFile(after) || (isFile(before) && before.blob === after.blob))) return [];
  const onDisk = after && newSide === "disk" ? readWorkFile(git.root, path) : undefined;
  return Promise.all([blob(before), onDisk ?? blob(after)]);
}

/** Adds readable contents to the comparison. Returns the fields of the change that depend on them. */
function addToComparison(comparison: Comparison, id: number, [before, after]: Contents): Partial<Change> {
  if (typeof after === "string") return { unreadable: after };
  if (typeof before === "string" && (!after || before === "missing")) return { unreadable: before };
  // Text that replaces something unreadable is all new.
  const old = typeof before === "string" ? undefined : before;
  comparison.add(id, old, after);
  return { ...(old && isUtf16(old) && { utf16: true }), ...(after && contentFlags(after)) };
}

/** The fields of a change that depend on its new content, other than its hunks. */
export function contentFlags(content: Buffer): Pick<Change, "shebang" | "utf16" | "invalidLine"> {
  const invalidLine = firstInvalidLine(content);
  return {
    ...(/^\uFEFF?#!/.test(asUtf8(content).toString("utf8", 0, 5)) && { shebang: true }),
    ...(isUtf16(content) && { utf16: true }),
    ...(invalidLine && { invalidLine }),
  };
}

export function changeWithoutContent({ path, oldPath, before, after }: Entry): Change {
  const side = after ?? before;
  return {
    path,
    ...(oldPath && { oldPath }),
    status: oldPath ? "renamed" : !before ? "added" : after ? "modified" : "deleted",
    kind: side ? kindOf(side) : "file",
    ...(before?.blob && { oldBlob: before.blob }),
    ...(after?.blob && { newBlob: after.blob }),
    insertions: 0,
    deletions: 0,
    hunks: [],
  };
}

/** Undefined `hunks` mean that the diff was too large to keep. */
export function withHunks(change: Change, hunks: Hunk[] | undefined): Change {
  if (!hunks) return { ...change, unreadable: "too-large" };
  const count = (kind: DiffLine["kind"]): number =>
    hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
  return { ...change, insertions: count("added"), deletions: count("removed"), hunks };
}
