import { createHash, type Hash } from "node:crypto";
import { createReadStream, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { MAX_FILE_BYTES } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import { untrackedPaths, workTreeStats } from "../git/work-tree.ts";
import { type Entry, kindOf, MODES, rawEntries } from "./entries.ts";

/** The paths that differ between `base` and the disk: staged, unstaged and untracked. Nothing is written. */
export async function workspaceEntries(git: Git, base: string): Promise<Entry[]> {
  const [tracked, untracked] = await Promise.all([
    rawEntries(git, ["diff-index", "--ignore-submodules=dirty", base]),
    untrackedPaths(git),
  ]);
  const statsOf = workTreeStats(git.root);

  const entries = new Map(tracked.map((entry) => [entry.path, entry]));
  for (const listed of untracked) {
    const path = listed.replace(/\/$/, "");
    // After `git rm --cached`, a path is both deleted and untracked.
    entries.set(path, { path, before: entries.get(path)?.before, after: { mode: modeOf(statsOf(path)) } });
  }
  for (const { path, before, after } of entries.values()) {
    const stats = after && !after.blob && statsOf(path);
    // Nothing depends on the name of a new file that is too large to read, and it may be gigabytes of data.
    if (stats && (before || stats.size <= MAX_FILE_BYTES)) after.blob = await blobName(git, path, stats);
  }
  // Git lists a file whose timestamp alone changed, because we do not let it refresh the index.
  return pairMoves([...entries.values()].filter((entry) => !isUntouched(entry)));
}

export function modeOf(stats: Stats | undefined): string {
  if (stats?.isSymbolicLink()) return MODES.symlink;
  return stats?.isDirectory() ? MODES.submodule : MODES.file;
}

/** The name that git would give to what is on disk; none if it cannot be read. */
async function blobName(git: Git, path: string, stats: Stats): Promise<string | undefined> {
  const file = join(git.root, path);
  const start = (size: number): Hash => createHash(git.objectFormat).update(`blob ${size}\0`);
  try {
    if (stats.isSymbolicLink()) {
      const target = readlinkSync(file, "buffer");
      return start(target.length).update(target).digest("hex");
    }
    if (!stats.isFile()) return undefined;
    const hash = start(stats.size);
    for await (const chunk of createReadStream(file, { signal: git.signal })) hash.update(chunk);
    return hash.digest("hex");
  } catch {
    git.signal.throwIfAborted();
    return undefined;
  }
}

function isUntouched({ oldPath, before, after }: Entry): boolean {
  return !oldPath && before?.mode === after?.mode && before?.blob === after?.blob;
}

/** A file that was moved without telling git shows as one deleted and one untracked, with the same content. */
function pairMoves(entries: Entry[]): Entry[] {
  const deleted = new Map<string | undefined, Entry>();
  for (const entry of entries) {
    if (entry.before?.blob && !entry.after && kindOf(entry.before) === "file") deleted.set(entry.before.blob, entry);
  }
  const moved = new Set<Entry>();
  const paired = entries.map((entry) => {
    const origin = !entry.before && deleted.get(entry.after?.blob);
    if (!origin || moved.has(origin)) return entry;
    moved.add(origin);
    return { ...entry, oldPath: origin.path, before: origin.before };
  });
  return paired.filter((entry) => !moved.has(entry));
}
