import type { Args } from "./args/args.ts";
import type { Git } from "./git/git.ts";
import type { Job } from "./job.ts";
import { contentWarnings } from "./outcomes.ts";
import { estimateUnits } from "./pool/estimate.ts";
import type { Preview } from "./result.ts";
import { openScope } from "./scope.ts";
import { selectionOf } from "./shard/share.ts";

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
