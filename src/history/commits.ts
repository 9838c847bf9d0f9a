// Compares the head with the commits of previous reviews. After a force push, some of those no longer exist.

import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { UsageError } from "../base/errors.ts";
import { lazy } from "../base/lazy.ts";
import type { Change, DiffLine } from "../diff/change.ts";
import { commitEntries } from "../diff/entries.ts";
import { readChanges } from "../diff/read-changes.ts";
import type { Finding } from "../findings/finding.ts";
import { isFingerprintOf } from "../findings/fingerprint.ts";
import { findCopies, normalise, normalisedLines } from "../findings/locate.ts";
import type { Git } from "../git/git.ts";
import { commonAncestor, resolveCommit } from "../git/history.ts";
import { INNER_LINE_BREAK, isNotebook } from "../git/notebook.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { commitSnapshot } from "../git/trees.ts";
import { isDistinctive, wordsOf } from "../syntax/words.ts";

/** Findings are remapped one commit at a time, so few commits are in use at once. */
const MAX_CACHED_COMMITS = 2;

export interface Commits {
  head: Snapshot;
  /** Undefined if the commit is gone, or has no such text file. */
  read(commit: string, path: string): Promise<readonly string[] | undefined>;
  /** Whether the head has this file as the commit had it, or both lack it. False if the commit is gone. */
  isUnchangedSince(commit: string, path: string): Promise<boolean>;
  /** What the head adds to a commit. If that commit is gone, what the whole change under review adds. */
  addedSince(commit: string): Promise<AddedCode>;
}

/** Nothing is read or fetched until it is asked for. */
export function openCommits(git: Git, head: string, base: string): Commits {
  const snapshot = commitSnapshot(git, head);
  const addedByChange = lazy(async () => {
    const start = await commonAncestor(git, base, head);
    return addedCode((start && (await changesBetween(git, start, head))) || [], snapshot);
  });
  const added = new LRUCache<string, Promise<AddedCode>>({
    max: MAX_CACHED_COMMITS,
    async memoMethod(commit) {
      const changes = await changesBetween(git, commit, head);
      return changes ? addedCode(changes, snapshot) : addedByChange();
    },
  });
  const commits = new LRUCache<string, Promise<Snapshot | undefined>>({
    max: MAX_CACHED_COMMITS,
    memoMethod: (commit) =>
      resolveCommit(git, commit).then(
        (name) => commitSnapshot(git, name),
        (error) => (error instanceof UsageError ? undefined : Promise.reject(error)),
      ),
  });
  return {
    head: snapshot,
    read: async (commit, path) => (await commits.memo(commit))?.read(path),
    async isUnchangedSince(commit, path) {
      const old = await commits.memo(commit);
      return old !== undefined && isDeepStrictEqual(await old.read(path), await snapshot.read(path));
    },
    addedSince: (commit) => added.memo(commit),
  };
}

// Following lines from one commit to another.

/**
 * The diff between two commits, which need not be related, limited to the files of `places` if given. A missing commit
 * is fetched. Undefined if that fails.
 */
export async function changesBetween(
  git: Git,
  from: string,
  to: string,
  places?: readonly { path: string }[],
): Promise<Change[] | undefined> {
  if (from === to || places?.length === 0) return [];
  try {
    const entries = await commitEntries(git, await resolveCommit(git, from), await resolveCommit(git, to));
    const paths = new Set(places?.map(({ path }) => path));
    const wanted = entries.filter(({ path, oldPath = path }) => !places || paths.has(path) || paths.has(oldPath));
    return await readChanges(git, wanted, "commit");
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** The change of the file that had this path on the old side. */
export function changeFrom(changes: readonly Change[], old: string): Change | undefined {
  return changes.find(({ path, oldPath = path }) => oldPath === old);
}

/** Whether a change edits these lines of its old side. For removed code, putting lines back beside them counts. */
export function touches(change: Change, place: Pick<Finding, "start_line" | "end_line" | "removed">): boolean {
  const { start_line, end_line, removed } = place;
  if (change.unreadable || change.status === "deleted") return true;
  if (start_line === 0) return change.hunks.length > 0;
  const reach = removed ? 1 : 0;
  return linesOf(change).some(({ kind, oldLine }) =>
    kind === "added"
      ? oldLine > start_line - reach && oldLine <= end_line + reach
      : kind === "removed" && oldLine >= start_line && oldLine <= end_line,
  );
}

/** An old line's number after the change. For a removed line, that of the line in its place. */
export function newNumber(change: Change, oldNumber: number): number {
  const last = linesOf(change).findLast(({ kind, oldLine }) => kind !== "added" && oldLine <= oldNumber);
  if (!last) return oldNumber;
  if (last.kind === "context") return last.newLine + oldNumber - last.oldLine;
  // Only the file's end closes a hunk with a removed line.
  return last.oldLine === oldNumber ? last.newLine : Number.POSITIVE_INFINITY;
}

function linesOf({ hunks }: Change): DiffLine[] {
  return hunks.flatMap((hunk) => hunk.lines);
}

// Finding flagged code among the lines that a push added, where it was moved or restored by a revert.

/** How many lines above and below a finding help to tell its code from a copy. */
const CONTEXT_LINES = 5;

export type Location = Pick<Finding, "path" | "start_line" | "end_line">;

export interface AddedCode {
  changes: readonly Change[];
  /** The likeliest copy of `code` that has an added line. `oldFile` held the code at `from`, if it is known. */
  find(code: string, from: Location, oldFile?: readonly string[]): Promise<Location | undefined>;
}

function addedCode(changes: readonly Change[], head: Snapshot): AddedCode {
  const files = changes.map(({ path, hunks }) => {
    const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
    return { path, added, texts: new Set(added.map(({ text }) => normalise(text))) };
  });

  async function find(code: string, from: Location, oldFile: readonly string[] = []): Promise<Location | undefined> {
    const wanted = normalisedLines(code);
    const oldContext = contextOf(from, oldFile);
    const candidates: { location: Location; sharedLines: number }[] = [];
    // A notebook's added lines are JSON, so only reading it tells.
    const likely = files.filter(({ path, texts }) => isNotebook(path) || wanted.some((line) => texts.has(line)));
    for (const { path, added } of likely) {
      const lines = (await head.read(path)) ?? [];
      for (const { first, last } of findCopies(code, lines)) {
        if (!added.some(({ newLine }) => newLine > first && newLine <= last + 1)) continue;
        const location = { path, start_line: first + 1, end_line: last + 1 };
        candidates.push({
          location,
          sharedLines: contextOf(location, lines).filter((line) => oldContext.includes(line)).length,
        });
      }
    }
    const isElsewhere = ({ path }: Location): number => Number(path !== from.path);
    const distance = ({ start_line }: Location): number => Math.abs(start_line - from.start_line);
    const [best] = candidates.sort(
      (a, b) =>
        b.sharedLines - a.sharedLines ||
        isElsewhere(a.location) - isElsewhere(b.location) ||
        distance(a.location) - distance(b.location),
    );
    // A line such as `return null;` is the flagged one only if its neighbours came with it.
    return best && (best.sharedLines > 0 || hasDistinctiveName(code)) ? best.location : undefined;
  }

  return { changes, find };
}

/** The code that a finding's fingerprint was made from, if `lines` hold it. An alert stores no code. */
export function codeByFingerprint(finding: Finding, lines: readonly string[]): string | undefined {
  const length = finding.end_line - finding.start_line + 1;
  for (let first = 0; first + length <= lines.length; first++) {
    const code = lines.slice(first, first + length).join("\n");
    if (isFingerprintOf(finding, code)) return code;
  }
  return undefined;
}

function contextOf({ start_line, end_line }: Location, lines: readonly string[]): string[] {
  const above = lines.slice(Math.max(0, start_line - 1 - CONTEXT_LINES), start_line - 1);
  // In a minified notebook, the neighbours are on the same line.
  const shared = lines.slice(start_line - 1, end_line).filter((line) => line.includes(INNER_LINE_BREAK));
  return [...above, ...shared, ...lines.slice(end_line, end_line + CONTEXT_LINES)]
    .flatMap((line) => line.split(INNER_LINE_BREAK))
    .map(normalise)
    .filter(hasDistinctiveName);
}

function hasDistinctiveName(code: string): boolean {
  return wordsOf(code).some(isDistinctive);
}
