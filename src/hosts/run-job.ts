// A job on either host reviews, or merges the reviews of shards.
import { resolve } from "node:path";
import { UsageError } from "../base/errors.ts";
import { NO_HISTORY } from "../history/previous.ts";
import type { Args } from "../options/args.ts";
import type { Review } from "../result/review.ts";
import type { JobInput, Ports } from "../review/job.ts";
import { review } from "../review/pipeline.ts";
import type { Merge } from "../shard/merge.ts";

/** Undefined unless the job is to merge shards. Its reports will go to `folder`. */
export async function mergeFor(args: Args, workspace: string, folder: string): Promise<Merge | undefined> {
  const { mode, mergeFrom, shard } = args;
  if (mode !== "merge" && mergeFrom === undefined) return undefined;
  if (mode !== "merge") throw new UsageError("merge-from is set, but this job would review. Set mode to merge.");
  if (mergeFrom === undefined) throw new UsageError("mode is merge. Set merge-from to the folder of the shards.");
  if (shard) throw new UsageError("shard is set, but this job merges the shards. Unset it here.");
  const { openMerge } = await import("../shard/merge.ts");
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
