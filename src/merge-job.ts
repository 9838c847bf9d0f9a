// A job on either host reviews, or merges the reviews of shards.
import { resolve } from "node:path";
import type { Args } from "./args/args.ts";
import { UsageError } from "./errors.ts";
import { NO_HISTORY } from "./findings/earlier.ts";
import type { JobInput, Ports } from "./job.ts";
import type { Merge } from "./merge.ts";
import type { Review } from "./result.ts";
import { review } from "./review.ts";

/** Undefined unless the job is to merge shards. Its reports will go to `folder`. */
export async function mergeFor(args: Args, workspace: string, folder: string): Promise<Merge | undefined> {
  const { mode, mergeFrom, shard } = args;
  if (mode !== "merge" && mergeFrom === undefined) return undefined;
  if (mode !== "merge") throw new UsageError("merge-from is set, but this job would review. Set mode to merge.");
  if (mergeFrom === undefined) throw new UsageError("mode is merge. Set merge-from to the folder of the shards.");
  if (shard) throw new UsageError("shard is set, but this job merges the shards. Unset it here.");
  const { openMerge } = await import("./merge.ts");
  return openMerge([resolve(workspace, mergeFrom)], args, folder);
}

/** The review of a job that either merges, with what the host remembers by now, or has a model to ask. */
export async function resultOf(
  source: { merge: Merge } | Pick<Ports, "llm">,
  args: Args,
  jobInput: JobInput,
  ports: Omit<Ports, "llm">,
): Promise<Review> {
  if ("llm" in source) return review(args, { ...jobInput, ports: { ...ports, ...source } });
  await source.merge.checkTarget(ports.git, jobInput.target);
  const merged = await source.merge.review(jobInput.earlier ?? NO_HISTORY);
  return { ...merged, comments_unread: jobInput.commentsUnread || undefined };
}
