// Where an earlier finding's lines are in another commit. Git decides; the text only finds code that was moved.
import type { Change, DiffLine } from "../diff/change.ts";
import { commitEntries } from "../diff/entries.ts";
import { readChanges } from "../diff/read-changes.ts";
import { UsageError } from "../errors.ts";
import { commitSnapshot } from "../git/commit-snapshot.ts";
import type { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import { type EarlierFinding, originOf } from "./earlier.ts";
import { findQuote, type Match, parseQuote } from "./quote.ts";

/** A finding as a host stored it: its path and lines are those of `commit`. */
export interface Remembered extends EarlierFinding {
  commit: string;
}

type Place = Pick<EarlierFinding, "start_line" | "end_line" | "removed">;

/** The findings at their places in `head`. A commit that the clone lacks is fetched. */
export async function follow(git: Git, findings: readonly Remembered[], head: string): Promise<EarlierFinding[]> {
  const followed: EarlierFinding[] = [];
  const after = commitSnapshot(git, head);
  for (const commit of new Set(findings.map((finding) => finding.commit))) {
    const own = findings.filter((finding) => finding.commit === commit);
    const changes = await changesBetween(git, commit, head, [...own, ...own.map((each) => ({ path: originOf(each) }))]);
    const changeOf = (old: string): Change | undefined => changes?.find(({ path, oldPath = path }) => oldPath === old);
    const before = commitSnapshot(git, commit);
    for (const { commit: _, ...stored } of own) {
      const origin = changeOf(originOf(stored));
      const finding = origin?.oldPath ? { ...stored, unit: origin.path } : stored;
      const change = changeOf(finding.path);
      if (!changes) followed.push(byTextAlone(finding, await after.read(finding.path)));
      else if (!change) followed.push(finding);
      else followed.push(through(change, finding, await before.read(finding.path), await after.read(change.path)));
    }
  }
  return followed;
}

/** How the files of `places` differ between two commits, related or not; undefined if one is not to be had. */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  places: readonly { path: string }[],
): Promise<Change[] | undefined> {
  if (from === to || places.length === 0) return [];
  try {
    const entries = await commitEntries(git, await resolveCommit(git, from), await resolveCommit(git, to));
    const paths = new Set(places.map(({ path }) => path));
    const wanted = entries.filter(({ path, oldPath = path }) => paths.has(path) || paths.has(oldPath));
    return await readChanges(git, wanted, "commit");
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Whether a change edits these lines of its old side. For removed code, putting lines back beside them counts. */
export function touches(change: Change, { start_line, end_line, removed }: Place): boolean {
  if (change.unreadable || change.status === "deleted") return true;
  if (start_line === 0) return change.hunks.length > 0;
  const reach = removed ? 1 : 0;
  return linesOf(change).some(({ kind, oldLine }) =>
    kind === "added"
      ? oldLine > start_line - reach && oldLine <= end_line + reach
      : kind === "removed" && oldLine >= start_line && oldLine <= end_line,
  );
}

function through(
  change: Change,
  finding: EarlierFinding,
  before: readonly string[] = [],
  after: readonly string[] = [],
): EarlierFinding {
  const { start_line, end_line, removed } = finding;
  const renamed = { ...finding, path: change.path };
  const changed = touches(change, finding);
  if (start_line === 0) return changed ? edited(renamed) : renamed;

  const start = Math.min(newNumber(change, start_line), after.length);
  if (!changed) return { ...renamed, start_line: start, end_line: start + end_line - start_line };

  // Where the text stood twice, the copy that is left is not this one.
  const text = before.slice(start_line - 1, end_line).join("\n");
  const moved = !removed && only(text, before) && only(text, after);
  if (moved) return movedTo(renamed, moved);
  const end = Math.min(Math.max(start, newNumber(change, end_line + 1) - 1), after.length);
  return edited({ ...renamed, start_line: start, end_line: end });
}

/** After a force push the old commit may be gone. With no text to look for, the old lines are the best guess. */
function byTextAlone(finding: EarlierFinding, lines: readonly string[] | undefined): EarlierFinding {
  if (!lines) return edited(finding);
  if (finding.start_line === 0 || finding.removed || finding.existing_code === "") return finding;
  const distance = ({ first }: Match): number => Math.abs(first + 1 - finding.start_line);
  const [nearest] = copies(finding.existing_code, lines).sort((a, b) => distance(a) - distance(b));
  return nearest ? movedTo(finding, nearest) : edited(finding);
}

/** A suggestion fits only the very lines that it was written for. */
function edited(finding: EarlierFinding): EarlierFinding {
  return { ...finding, suggestion_code: undefined, changed: true };
}

function movedTo(finding: EarlierFinding, { first, last }: Match): EarlierFinding {
  return { ...finding, suggestion_code: undefined, start_line: first + 1, end_line: last + 1 };
}

function copies(text: string, lines: readonly string[]): Match[] {
  return findQuote(parseQuote(text).literal, lines);
}

function only(text: string, lines: readonly string[]): Match | undefined {
  const [match, other] = copies(text, lines);
  return other ? undefined : match;
}

/** For a line that was removed, the number of what stands in its place. */
function newNumber(change: Change, oldNumber: number): number {
  const last = linesOf(change).findLast(({ kind, oldLine }) => kind !== "added" && oldLine <= oldNumber);
  if (!last) return oldNumber;
  if (last.kind === "context") return last.newLine + oldNumber - last.oldLine;
  // Only the file's end closes a hunk with a removed line.
  return last.oldLine === oldNumber ? last.newLine : Number.POSITIVE_INFINITY;
}

function linesOf({ hunks }: Change): DiffLine[] {
  return hunks.flatMap((hunk) => hunk.lines);
}
