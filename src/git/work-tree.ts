// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.
import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { bytesNeeded, type Content, contentOf } from "./content.ts";
import type { Git } from "./git.ts";

/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
export async function untrackedPaths(git: Git): Promise<string[]> {
  return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}

/** What is at a path from `root`, unless it is out of reach or behind a symlink. Each folder is looked at once. */
export function workTreeStats(root: string): (path: string) => Stats | undefined {
  const folders = new Map([[".", true]]);
  const isFolder = (path: string): boolean => {
    const verdict = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
    folders.set(path, verdict);
    return verdict;
  };
  const statsOf = (path: string): Stats | undefined => {
    try {
      return isFolder(posix.dirname(path)) ? lstatSync(join(root, path)) : undefined;
    } catch {
      return undefined;
    }
  };
  return statsOf;
}

/** The content of a path that git listed. It is checked anew, since the disk may have changed. */
export function readWorkFile(root: string, path: string): Content {
  if (!workTreeStats(root)(path)?.isFile()) return "missing";
  let file: number | undefined;
  try {
    file = openSync(join(root, path), constants.O_RDONLY | constants.O_NOFOLLOW);
    const { size } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(bytesNeeded(size));
    return contentOf(bytes.subarray(0, readSync(file, bytes)), size);
  } catch {
    return "missing";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
