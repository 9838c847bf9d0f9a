// Records in the cache how far a branch has been reviewed. Without it, each push would be reviewed only from the commit
// before it, and whatever a partial or cancelled job left would never be reviewed.
import { digestOf } from "../base/digest.ts";
import { Halt } from "../base/errors.ts";
import { cipherFor, openStore } from "../cache/store.ts";
import type { Target } from "../diff/change.ts";
import type { Git } from "../git/git.ts";
import { isAncestor } from "../git/history.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Review } from "../result/review.ts";
import type { HostJob, Scope } from "./host.ts";

export interface Checkpoint {
  /** The push's target, extended back to where the last complete review ended. */
  target: Target;
  save(review: Review): void;
}

interface LastReview {
  from: string;
  to: string;
  finished: boolean;
}

/** Whether a retry could finish more files. It cannot review a binary file, but it may have a larger context window. */
export function needsRetry({ status, files, warnings }: Review): boolean {
  const tooLarge = new Set(warnings.filter(({ type }) => type === "context_window").map(({ file }) => file));
  const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
  if (unfinished.length === 0) return status === "failed" || status === "partial";
  return unfinished.some(({ path, reason }) => reason !== "input" || tooLarge.has(path));
}

/** Undefined unless the job reviews a push to a branch. */
export async function openCheckpoint(
  { host, args, git }: HostJob,
  { target, tip, changeNumber }: Scope,
  cacheDir: string,
  endpoint: Endpoint,
): Promise<Checkpoint | undefined> {
  // Each shard has its own cache, but all shards must review the same range.
  if (!tip || changeNumber !== undefined || target.mode === "scan" || args.shard) return undefined;
  const head = tip.commit;
  const store = await openStore(cacheDir, cipherFor(endpoint, args.cacheSecret), git, [
    host.context.workspace,
    git.root,
  ]);
  const key = digestOf(["checkpoint", 1, args.reviewId, tip.ref]);
  const last = JSON.parse(store.read(key) ?? "null") as LastReview | null;
  try {
    // An old job that is run again must not move the checkpoint back.
    if (last && last.to !== head && (await isAncestor(git, head, last.to))) return undefined;
    const from = last && (await resumeFrom(git, last, head, target));
    return {
      target: from ? { mode: "range", from, to: head } : target,
      save(review) {
        const base = review.manifest.base_commit;
        if (base) store.write(key, JSON.stringify({ from: base, to: head, finished: !needsRetry(review) }));
      },
    };
  } catch (error) {
    // The job is cancelled or out of time, which the review will report.
    if (error instanceof Halt) return undefined;
    throw error;
  }
}

/** Where the last review left off, if that is an ancestor of the start of `target`. */
async function resumeFrom(git: Git, last: LastReview, head: string, target: Target): Promise<string | undefined> {
  const start = last.finished && last.to !== head ? last.to : last.from;
  return (await isAncestor(git, start, target.mode === "range" ? target.from : head)) ? start : undefined;
}
