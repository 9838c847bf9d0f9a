// How far a branch's pushes have been reviewed. A push is reviewed from the commit before it, which would skip what a
// partial or cancelled run left. Where the host keeps no analyses, the cache's folder is what outlives a job.

import { digestOf } from "../base/digest.ts";
import { Halt } from "../base/errors.ts";
import { openStore, sealFor } from "../cache/store.ts";
import type { Target } from "../diff/change.ts";
import type { Git } from "../git/git.ts";
import { isAncestor } from "../git/history.ts";
import type { Args } from "../options/args.ts";
import type { Review } from "../result/review.ts";
import type { Ports } from "../review/job.ts";

export interface Push {
  branch: string;
  head: string;
  /** The cache's folder. */
  dir: string;
  workspace: string;
  /** What the push itself asks to review. */
  target: Target;
}

export interface Checkpoint {
  /** The push's own target, reaching back to where the last complete review ended. */
  target: Target;
  save(review: Review): void;
}

/** The last review of the branch. */
interface Entry {
  from: string;
  to: string;
  finished: boolean;
}

/** Whether another try may finish what the review left. No try can review a binary file, but a window can be raised. */
export function needsAnotherTry({ status, files, warnings }: Review): boolean {
  const outgrewWindow = new Set(warnings.filter(({ type }) => type === "context_window").map(({ file }) => file));
  const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
  if (unfinished.length === 0) return status === "failed" || status === "partial";
  return unfinished.some(({ path, reason }) => reason !== "input" || outgrewWindow.has(path));
}

/** Undefined without a cache, and for a shard: each has a cache of its own, and all must review the same range. */
export async function openCheckpoint(
  args: Args,
  { llm, git }: Partial<Pick<Ports, "llm">> & Pick<Ports, "git">,
  { branch, head, dir, workspace, target: asked }: Push,
): Promise<Checkpoint | undefined> {
  if (!args.cache || args.shard || typeof llm !== "object") return undefined;
  const store = await openStore(dir, sealFor(llm.endpoint), git, [workspace, git.root]);
  const key = digestOf(["checkpoint", 1, args.reviewId, branch]);
  const last = JSON.parse(store.read(key) ?? "null") as Entry | null;
  try {
    // A job that is run again after later pushes must not set the branch back.
    if (last && last.to !== head && (await isAncestor(git, head, last.to))) return undefined;
    const from = last && (await startOf(git, last, head, asked));
    return {
      target: from ? { mode: "range", from, to: head } : asked,
      save(review) {
        const base = review.manifest.base_commit;
        if (base) store.write(key, JSON.stringify({ from: base, to: head, finished: !needsAnotherTry(review) }));
      },
    };
  } catch (error) {
    // The review meets the same halt, and reports it.
    if (error instanceof Halt) return undefined;
    throw error;
  }
}

/** Undefined unless it is an ancestor of where the review would start anyway. */
async function startOf(git: Git, last: Entry, head: string, asked: Target): Promise<string | undefined> {
  const start = last.finished && last.to !== head ? last.to : last.from;
  return (await isAncestor(git, start, asked.mode === "range" ? asked.from : head)) ? start : undefined;
}
