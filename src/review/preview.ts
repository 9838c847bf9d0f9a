import type { Git } from "../git/git.ts";
import type { Args } from "../options/args.ts";
import { contentWarnings } from "../result/outcomes.ts";
import type { Preview } from "../result/review.ts";
import { estimateUnits } from "../select/effort.ts";
import { selectionOf } from "../select/shards.ts";
import type { Job } from "./job.ts";
import { openScope } from "./plan.ts";

/** What `review` would do with the same options, found by the same code and with no model. */
export async function preview(args: Args, job: Omit<Job, "ports">, git: Git): Promise<Preview> {
  const scope = await openScope(args, job, git);
  return {
    files: selectionOf(scope).map(({ change, exclusion, evidence }) => ({
      path: change.path,
      old_path: change.oldPath,
      status: change.whole ? "whole" : change.status,
      insertions: change.insertions,
      deletions: change.deletions,
      will_review: !exclusion && !change.unreadable,
      exclude_reason: exclusion ?? change.unreadable,
      exclude_detail: evidence,
    })),
    estimated_tokens: estimateUnits(scope.share, args.effort),
    warnings: [...scope.rules.warnings, ...contentWarnings(scope.selection)],
  };
}
