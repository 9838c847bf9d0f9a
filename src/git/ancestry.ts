// Questions about commits that a host names, and that a force push may have taken away.
import { UsageError } from "../errors.ts";
import { GitError } from "./child.ts";
import type { Git } from "./git.ts";
import { mergeBase, resolveCommit } from "./history.ts";

/** The merge base; undefined if the commits are unrelated, or one is not to be had. */
export async function commonAncestor(git: Git, a: string, b: string): Promise<string | undefined> {
  try {
    return await mergeBase(git, await resolveCommit(git, a), await resolveCommit(git, b));
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Whether `descendant` is `commit`, given by full name, or comes after it. */
export async function isAncestor(git: Git, commit: string, descendant: string): Promise<boolean> {
  return (await commonAncestor(git, commit, descendant)) === commit;
}

/** Where origin has a ref, given by full name, right now; undefined if it has none or does not answer. */
export async function remoteTip(git: Git, ref: string): Promise<string | undefined> {
  try {
    const lines = (await git.download(["ls-remote", "origin", ref])).split("\n");
    return lines.map((line) => line.split("\t")).find(([, name]) => name === ref)?.[0];
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
