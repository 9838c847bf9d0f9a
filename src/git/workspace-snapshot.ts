import type { Git } from "./git.ts";
import { search } from "./search.ts";
import type { Snapshot } from "./snapshot.ts";
import { byPath, lazy, textFiles } from "./text-files.ts";
import { readWorkFile, untrackedPaths, workTreeStats } from "./work-tree.ts";

/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
export function workspaceSnapshot(git: Git): Snapshot {
  const paths = lazy(async () => {
    const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), untrackedPaths(git)]);
    const statsOf = workTreeStats(git.root);
    const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
    return { all: new Set(files), untracked: new Set(untracked) };
  });
  const files = textFiles(async (path) => ((await paths()).all.has(path) ? readWorkFile(git.root, path) : "missing"));

  return {
    list: lazy(async () => [...(await paths()).all].sort()),
    read: files.read,
    async search(query) {
      const { all, untracked } = await paths();
      // `--untracked` alone would skip the tracked files that an ignore rule matches.
      const scopes = [{ args: [] as string[], prefix: "", lists: (path: string) => all.has(path), has: files.has }];
      if (untracked.size > 0) {
        scopes.push({ args: ["--untracked"], prefix: "", lists: (path) => untracked.has(path), has: files.has });
      }
      const hits = await Promise.all(scopes.map((scope) => search(git, query, scope)));
      return hits.flat().sort(byPath).slice(0, query.limit);
    },
  };
}
