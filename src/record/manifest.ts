import type { Args } from "../args/args.ts";
import type { Manifest, Review, ReviewInputs } from "../result.ts";
import type { Outline } from "../scope.ts";
import type { RunStats } from "./tab.ts";

export const MANIFEST_VERSION = 1;

interface Run {
  args: Args;
  basis: ReviewInputs;
  scope?: Outline;
  stats: RunStats;
}

export function manifestOf(review: Omit<Review, "manifest">, { args, basis, scope, stats }: Run): Manifest {
  const { inputs, ...digests } = basis;
  return {
    schema_version: MANIFEST_VERSION,
    ...digests,
    status: review.status,
    max_tokens_budget: args.tokenBudget,
    actual_tokens_used: review.summary.total_tokens,
    subtask_count: scope?.share.length ?? 0,
    comment_count: review.comments.length,
    timestamp: stats.time,
    files: review.files,
    inputs,
  };
}
