import type { Git } from "./git.ts";
import { createSearch } from "./search.ts";
import type { Snapshot } from "./snapshot.ts";
import { lazy, textFiles } from "./text-files.ts";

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
