// A rename with no edit needs no review, unless the new name switches the file on or off: `db.tf` to `db.tf.bak`
// destroys the database, and `notes.txt` to `setup.py` brings in code that no review has seen.
import type { Change } from "../diff/change.ts";
import { wholeHunks } from "../diff/hunks.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { isKnownCode } from "./file-types.ts";

const WORKFLOW = /^\.github\/workflows\/[^/]+$/;

/** The changes, with each such rename given its whole text as added lines. Its counts of lines stay 0. */
export async function withRenamedText(changes: readonly Change[], head: Snapshot): Promise<Change[]> {
  const result: Change[] = [];
  for (const change of changes) {
    const lines = isPureRename(change) && changesRole(change) ? await head.read(change.path) : undefined;
    result.push(lines ? { ...change, hunks: wholeHunks([...lines], "added") } : change);
  }
  return result;
}

function isPureRename({ status, kind, insertions, deletions, unreadable }: Change): boolean {
  return status === "renamed" && kind === "file" && insertions + deletions === 0 && !unreadable;
}

function changesRole({ path, oldPath = path }: Change): boolean {
  const suffixed = path.startsWith(`${oldPath}.`) || oldPath.startsWith(`${path}.`);
  return suffixed || isKnownCode(path) !== isKnownCode(oldPath) || WORKFLOW.test(path) !== WORKFLOW.test(oldPath);
}
