// Maps previous findings onto the head. It follows git's diff where it can, and otherwise searches for the code.
import { extname } from "node:path/posix";
import type { Change } from "../diff/change.ts";
import { similarity } from "../findings/duplicates.ts";
import { findCopies, type Match } from "../findings/locate.ts";
import type { Git } from "../git/git.ts";
import { INNER_LINE_BREAK } from "../git/notebook.ts";
import type { Snapshot } from "../git/snapshot.ts";
import {
  type AddedCode,
  type Commits,
  changeFrom,
  changesBetween,
  codeByFingerprint,
  type Location,
  newNumber,
  openCommits,
  touches,
} from "./commits.ts";
import { latestRecords, originOf, type PreviousFinding, type StoredFinding } from "./previous.ts";

const COMMENT = /(^|\s)(\/\/|#|--)\s.*/;

type Lines = readonly string[];

/** The findings at their places in `head`, each once. `base` is where the change under review starts. */
export async function remapToHead(
  git: Git,
  records: readonly StoredFinding[],
  head: string,
  base = `${head}^`,
): Promise<PreviousFinding[]> {
  const commits = openCommits(git, head, base);
  const findings = latestRecords(records);
  const remapped: PreviousFinding[] = [];
  for (const commit of new Set(findings.map((finding) => finding.commit))) {
    const own = findings.filter((finding) => finding.commit === commit);
    const files = own.filter(({ closed }) => !closed).flatMap((each) => [each, { path: originOf(each) }]);
    const changes = await changesBetween(git, commit, head, files);
    for (const { commit: _, closedAt = commit, ...finding } of own) {
      if (finding.closed) remapped.push((await reopenIfReverted(finding, commit, closedAt, commits)) ?? finding);
      else if (changes) remapped.push(await remapByDiff(finding, commit, changes, commits));
      else remapped.push(await remapByText(finding, await commits.addedSince(commit), commits.head));
    }
  }
  return remapped;
}

async function remapByDiff(
  stored: PreviousFinding,
  commit: string,
  changes: readonly Change[],
  commits: Commits,
): Promise<PreviousFinding> {
  const change = changeFrom(changes, stored.path);
  const finding = renamed(stored, changes);
  if (!change) return finding;
  const after = await commits.head.read(change.path);
  const { start_line, end_line, removed } = finding;
  if (start_line === 0 || (removed && change.status === "deleted")) {
    // An edit does not show that a finding with no line is fixed, so the verifier decides. It never sees a carried
    // finding, so an edit ends that.
    const isOver = (finding.carried && touches(change, finding)) || (!removed && change.status === "deleted");
    return isOver ? edited(finding) : onFile(finding, after);
  }

  const length = after?.length ?? 0;
  const start = Math.min(newNumber(change, start_line), length);
  if (!touches(change, finding)) return { ...finding, start_line: start, end_line: start + end_line - start_line };
  const end = Math.min(Math.max(start, newNumber(change, end_line + 1) - 1), length);
  const replaced = { ...finding, start_line: start, end_line: end };
  if (removed) return edited(replaced);

  const before = (await commits.read(commit, stored.path)) ?? [];
  const oldLines = before.slice(start_line - 1, end_line).join("\n");
  // One line of a minified notebook holds much more than the flagged code.
  const isExact = !oldLines.includes(INNER_LINE_BREAK) || finding.existing_code === "";
  const code = isExact && !finding.changed ? oldLines : finding.existing_code;
  if (isReformatted(code, after?.slice(start - 1, end) ?? [])) return movedTo(finding, replaced);
  // If the old file had the code twice, the remaining copy is the other one.
  const [copy, another] = findCopies(code, before).length === 1 ? findCopies(code, after ?? []) : [];
  if (copy && !another) return movedTo(finding, locationOf(finding.path, copy));
  const moved = await (await commits.addedSince(commit)).find(code, stored, before);
  return moved ? movedTo(finding, moved) : edited(replaced);
}

/** For a finding whose commit no longer exists, as after a force push. */
async function remapByText(stored: PreviousFinding, added: AddedCode, head: Snapshot): Promise<PreviousFinding> {
  const finding = renamed(stored, added.changes);
  const lines = await head.read(finding.path);
  if (finding.start_line === 0 || finding.removed) {
    const isKnown = lines || finding.removed || changeFrom(added.changes, finding.path);
    return isKnown ? onFile(finding, lines) : inRenamedFile(finding, added);
  }

  let code = finding.existing_code || codeByFingerprint(stored, lines ?? []);
  for (const { path } of added.changes) code ||= codeByFingerprint(stored, (await head.read(path)) ?? []);
  // With no code to look for, the old lines are the best guess.
  if (!code) return lines ? finding : edited(finding);
  const distance = ({ first }: Match): number => Math.abs(first + 1 - finding.start_line);
  const [nearest] = findCopies(code, lines ?? []).sort((a, b) => distance(a) - distance(b));
  const found = nearest ? locationOf(finding.path, nearest) : await added.find(code, finding);
  return found ? movedTo(finding, found) : edited(finding);
}

/** A closed finding is open again if a push since `closedAt` reverted its fix, or added its code again. */
async function reopenIfReverted(
  { closed: _, carried: __, ...finding }: PreviousFinding,
  commit: string,
  closedAt: string,
  commits: Commits,
): Promise<PreviousFinding | undefined> {
  const added = await commits.addedSince(closedAt);
  const edits = added.changes.filter(({ hunks }) => hunks.length > 0);
  const change = edits.find(({ path }) => path === finding.path);
  if (finding.removed && change?.status === "deleted") return onFile({ ...finding, changed: undefined }, undefined);

  const lines = (await commits.head.read(finding.path)) ?? [];
  // The fix may have been in another file. This cheap test avoids fetching the commits of most closed findings.
  const mayBeReverted = !finding.changed && (change || findCopies(finding.existing_code, lines).length > 0);
  if (mayBeReverted && (await commits.isUnchangedSince(commit, finding.path))) {
    for (const { path } of edits) if (await commits.isUnchangedSince(commit, path)) return finding;
  }
  if (finding.start_line === 0 || finding.removed) return undefined;

  const code = finding.existing_code || (change && codeByFingerprint(finding, lines));
  const found = code && (await added.find(code, finding, change && (await commits.read(commit, finding.path))));
  return found ? movedTo(finding, found) : undefined;
}

/** For a finding on a whole file or on removed code. One about a deleted file holds until the file is back. */
function onFile(finding: PreviousFinding, lines: Lines | undefined): PreviousFinding {
  if (!lines?.length) return { ...finding, start_line: 0, end_line: 0 };
  return finding.removed && finding.start_line === 0 ? edited(finding) : finding;
}

/**
 * A finding with no line has no code to search for. If its file is gone, it moves to the added file with the closest
 * name.
 */
function inRenamedFile(finding: PreviousFinding, { changes }: AddedCode): PreviousFinding {
  const words = (path: string): string => path.replace(/[/._-]/g, " ");
  const likeness = ({ path }: Change): number => similarity(words(path), words(finding.path));
  const [renamedFile] = changes
    .filter(({ path, status }) => status === "added" && extname(path) === extname(finding.path))
    .sort((a, b) => likeness(b) - likeness(a));
  return renamedFile ? movedTo(finding, { path: renamedFile.path, start_line: 0, end_line: 0 }) : edited(finding);
}

function renamed(finding: PreviousFinding, changes: readonly Change[]): PreviousFinding {
  const origin = changeFrom(changes, originOf(finding));
  const path = changeFrom(changes, finding.path)?.path ?? finding.path;
  const unit = origin?.oldPath ? origin.path + finding.unit.slice(origin.oldPath.length) : finding.unit;
  return { ...finding, path, unit };
}

/** Marks the finding's lines as changed, and drops its suggestion, which fitted only the old lines. */
function edited(finding: PreviousFinding): PreviousFinding {
  return { ...finding, suggestion_code: undefined, changed: true };
}

function movedTo(finding: PreviousFinding, { path, start_line, end_line }: Location): PreviousFinding {
  const unit = path !== finding.path && originOf(finding) === finding.path ? path : finding.unit;
  return { ...finding, path, start_line, end_line, unit, suggestion_code: undefined, changed: undefined };
}

function locationOf(path: string, { first, last }: Match): Location {
  return { path, start_line: first + 1, end_line: last + 1 };
}

/** Whether `lines` are `code` with other line breaks and spaces, or with comments added. */
function isReformatted(code: string, lines: Lines): boolean {
  const squeeze = (text: string): string => text.replace(/\s/g, "");
  const uncommented = lines.map((line) => line.replace(COMMENT, ""));
  return code.trim() !== "" && [lines, uncommented].some((each) => squeeze(each.join("")) === squeeze(code));
}
