import type { Change, DiffLine } from "../diff/change.ts";
import type { Finding } from "../findings/finding.ts";
import type { Anchor } from "./forum.ts";

/** A host takes a comment only inside one hunk, so a range that leaves it is narrowed. */
export function anchorOf(finding: Finding, changes: readonly Change[]): Anchor | undefined {
  const change = changes.find(({ path }) => path === finding.path);
  const parts = linesByHunk(finding, change);
  const part = parts.find((lines) => lines.some(({ kind }) => kind === "added")) ?? parts[0] ?? [];
  const [start, end] = [part[0], part.at(-1)];
  return start && end && { path: finding.path, oldPath: change?.oldPath ?? finding.path, start, end };
}

export function isWhollyAdded(finding: Finding, changes: readonly Change[]): boolean {
  const change = changes.find(({ path }) => path === finding.path);
  const added = linesByHunk(finding, change)
    .flat()
    .filter(({ kind }) => kind === "added");
  return added.length === finding.end_line - finding.start_line + 1;
}

function linesByHunk({ start_line, end_line }: Finding, change: Change | undefined): DiffLine[][] {
  const isOwn = ({ kind, newLine }: DiffLine): boolean =>
    kind !== "removed" && newLine >= start_line && newLine <= end_line;
  // A host shows no diff for a UTF-16 file, and refuses a comment on its lines.
  if (!change || change.utf16) return [];
  return change.hunks.map(({ lines }) => lines.filter(isOwn)).filter((lines) => lines.length > 0);
}
