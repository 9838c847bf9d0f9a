// Edits that a parser shows to leave the code as it was.

import type { Change, DiffLine } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { isMasked } from "../secrets/mask.ts";
import { isTrivialEdit } from "../syntax/trivial.ts";
import { startsLikeComment } from "../syntax/words.ts";

/** `white-space` needs no review. `comments` need a reader, but no agent or context of their own. */
export async function trivialEditOf(change: Change, head: Snapshot): Promise<"white-space" | "comments" | undefined> {
  if (change.status !== "modified") return undefined;
  const lines = change.hunks.flatMap((hunk) => hunk.lines);
  const squeezed = (other: DiffLine["kind"]): string =>
    lines.flatMap(({ kind, text }) => (kind === other ? [] : text.replace(/\s/g, ""))).join("");
  // These tests spare most files the parser. Two masked values look the same, whatever they were.
  const isSameText =
    squeezed("added") === squeezed("removed") && !lines.some(({ kind, text }) => kind !== "context" && isMasked(text));
  const isComments = lines.every(({ kind, text }) => kind === "context" || !text.trim() || startsLikeComment(text));
  if (!(isSameText || isComments) || !(await isTrivialEdit(change, head))) return undefined;
  return isSameText ? "white-space" : "comments";
}
