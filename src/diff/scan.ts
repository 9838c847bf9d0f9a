// Reads the files of a scan. Each is treated as newly added, so later stages handle a scan like any other diff.

import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { linesOf } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import { emptyTree, resolveCommit } from "../git/history.ts";
import { byPath } from "../git/snapshot.ts";
import { commitSnapshot, readWorkFile, untrackedPaths, workspaceSnapshot, workTreeStats } from "../git/trees.ts";
import type { Change, ScanTarget, Source } from "./change.ts";
import { wholeHunks } from "./comparison.ts";
import { commitEntries, type Entry, modeOf } from "./entries.ts";
import { diffNotebookCells } from "./notebooks.ts";
import { changeWithoutContent, contentFlags, ENTRIES_AT_ONCE } from "./read-changes.ts";
import { entriesWithin, parsePathOption } from "./source.ts";

type Tree = Omit<Source, "changes">;

export async function openTree(git: Git, target: ScanTarget): Promise<Tree> {
  const headCommit = target.commit && (await resolveCommit(git, target.commit));
  const head = headCommit ? commitSnapshot(git, headCommit) : workspaceSnapshot(git);
  return { base: commitSnapshot(git, emptyTree(git)), head, headCommit, messages: [] };
}

/** The tree's files within `paths`. Those that are `isExcluded`, such as all of node_modules, are never opened. */
export async function readFiles(
  git: Git,
  { head, headCommit }: Tree,
  paths: readonly string[],
  isExcluded: (path: string) => Promise<boolean>,
): Promise<Change[]> {
  const folders = parsePathOption(git.root, paths);
  const listed = await (headCommit ? commitEntries(git, emptyTree(git), headCommit) : diskEntries(git));
  const entries = (await entriesWithin(listed, folders, head)).sort(byPath);

  async function read(entry: Entry): Promise<Change> {
    // Only text files keep their blob hash, so that a commit and its checkout give the same changes.
    const { newBlob, ...file } = changeWithoutContent(entry);
    if (file.kind !== "file" || (await isExcluded(file.path))) return { ...file, whole: "unread" };
    const content = newBlob ? await git.blob(newBlob) : readWorkFile(git.root, file.path);
    if (typeof content === "string") return { ...file, whole: "read", unreadable: content };
    return withContent({ ...file, whole: "read", newBlob: newBlob ?? blobName(git, content) }, content);
  }

  const changes: Change[] = [];
  for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
    // Disk reads are synchronous, so yield to the event loop to let a deadline or a signal fire.
    await nextTurn();
    git.signal.throwIfAborted();
    changes.push(...(await Promise.all(entries.slice(start, start + ENTRIES_AT_ONCE).map(read))));
  }
  return diffNotebookCells(git, changes, headCommit ? "commit" : "disk");
}

/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function diskEntries(git: Git): Promise<Entry[]> {
  const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), untrackedPaths(git)]);
  const statsOf = workTreeStats(git.root);
  // A file in conflict is listed once for each side, and a nested repository ends in a slash.
  const paths = new Set([...tracked.split("\0").slice(0, -1), ...untracked.map((path) => path.replace(/\/$/, ""))]);
  return [...paths].flatMap((path) => {
    const stats = statsOf(path);
    // A name that is not UTF-8 cannot be opened, but its file must have an outcome.
    return stats || path.includes("\uFFFD") ? { path, after: { mode: modeOf(stats) } } : [];
  });
}

/** Keeps the content compressed and builds the hunks on demand, as a large repository's lines would fill the memory. */
function withContent(file: Change, content: Buffer): Change {
  // A copy, because zlib hands back a part of a larger buffer.
  const packed = Buffer.from(deflateRawSync(content, { level: 1 }));
  return {
    ...file,
    ...contentFlags(content),
    insertions: linesOf(content).length,
    get hunks() {
      return wholeHunks(linesOf(inflateRawSync(packed)), "added");
    },
  };
}

function blobName(git: Git, content: Buffer): string {
  return createHash(git.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
}
