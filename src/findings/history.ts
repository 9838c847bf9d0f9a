// The head and the commits of earlier reviews, of which a force push may have taken some away.
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { UsageError } from "../errors.ts";
import { commonAncestor } from "../git/ancestry.ts";
import { commitSnapshot } from "../git/commit-snapshot.ts";
import type { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { lazy } from "../git/text-files.ts";
import { type AddedCode, addedCode } from "./added-code.ts";
import { changesBetween } from "./line-map.ts";

/** Findings are followed commit by commit, so few commits are in use at once. */
const CACHED_COMMITS = 2;

export interface Commits {
  head: Snapshot;
  /** Undefined if the commit is gone, or has no such text file. */
  read(commit: string, path: string): Promise<readonly string[] | undefined>;
  /** Whether the head has this file as the commit had it, or both lack it. False if the commit is gone. */
  isAsIn(commit: string, path: string): Promise<boolean>;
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
    max: CACHED_COMMITS,
    async memoMethod(commit) {
      const changes = await changesBetween(git, commit, head);
      return changes ? addedCode(changes, snapshot) : addedByChange();
    },
  });
  const commits = new LRUCache<string, Promise<Snapshot | undefined>>({
    max: CACHED_COMMITS,
    memoMethod: (commit) =>
      resolveCommit(git, commit).then(
        (name) => commitSnapshot(git, name),
        (error) => (error instanceof UsageError ? undefined : Promise.reject(error)),
      ),
  });
  return {
    head: snapshot,
    read: async (commit, path) => (await commits.memo(commit))?.read(path),
    async isAsIn(commit, path) {
      const old = await commits.memo(commit);
      return old !== undefined && isDeepStrictEqual(await old.read(path), await snapshot.read(path));
    },
    addedSince: (commit) => added.memo(commit),
  };
}
