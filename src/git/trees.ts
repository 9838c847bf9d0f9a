import { lazy } from "../base/lazy.ts";
import { readWorkFile, untrackedPaths, workTreeStats } from "./content.ts";
import type { Git } from "./git.ts";
import { createSearch } from "./search.ts";
import type { Snapshot } from "./snapshot.ts";
import { byPath } from "./snapshot.ts";
import { textFiles } from "./text-files.ts";

const REGULAR_FILE = /^100\d{3} blob (\w+)\t(.+)$/s;

/**
 * The files of a commit (or a tree), given by full name. All of it comes from git objects, none from the checkout.
 * `known` maps some of its regular files to their blobs: reading those needs no listing of the tree.
 */
export function commitSnapshot(git: Git, commit: string, known?: ReadonlyMap<string, string>): Snapshot {
  const blobs = lazy(async () => {
    const names = new Map<string, string>();
    for (const entry of (await git.run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
      const [, name, path] = REGULAR_FILE.exec(entry) ?? [];
      if (name && path) names.set(path, name);
    }
    return names;
  });
  const files = textFiles(async (path) => {
    const name = known?.get(path) ?? (await blobs()).get(path);
    return name ? git.blob(name) : "missing";
  });
  return {
    list: lazy(async () => [...(await blobs()).keys()].sort()),
    read: files.read,
    replacement: files.replacement,
    search: createSearch(git, { args: [commit], prefix: `${commit}:`, files }),
  };
}

/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
export function workspaceSnapshot(git: Git): Snapshot {
  const paths = lazy(async () => {
    const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), untrackedPaths(git)]);
    const statsOf = workTreeStats(git.root);
    const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
    return { all: new Set(files), untracked: new Set(untracked) };
  });
  const files = textFiles(async (path) => ((await paths()).all.has(path) ? readWorkFile(git.root, path) : "missing"));
  const searches = lazy(async () => {
    const { all, untracked } = await paths();
    const searchIn = (listed: Set<string>, args: string[]): Snapshot["search"] =>
      createSearch(git, { args, prefix: "", lists: (path) => listed.has(path), files });
    // `--untracked` alone would skip the tracked files that an ignore rule matches.
    return [searchIn(all, []), ...(untracked.size > 0 ? [searchIn(untracked, ["--untracked"])] : [])];
  });

  return {
    list: lazy(async () => [...(await paths()).all].sort()),
    read: files.read,
    replacement: files.replacement,
    async search(query) {
      const hits = await Promise.all((await searches()).map((search) => search(query)));
      return hits.flat().sort(byPath).slice(0, query.limit);
    },
  };
}
