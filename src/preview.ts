import type { Args } from "./args/args.ts";
import type { Git } from "./git/git.ts";
import type { Job } from "./job.ts";
import { estimateUnits } from "./pool/estimate.ts";
import type { Preview } from "./result.ts";
import { openScope } from "./scope.ts";

/** What `review` would do with the same options, found by the same code and with no model. */
export async function preview(args: Args, job: Omit<Job, "ports">, git: Git): Promise<Preview> {
  const { selection, units, rules } = await openScope(args, job, git);
  return {
    files: selection.map(({ change, exclusion }) => ({
      path: change.path,
      old_path: change.oldPath,
      status: change.whole ? "whole" : change.status,
      insertions: change.insertions,
      deletions: change.deletions,
      will_review: !exclusion && !change.unreadable,
      exclude_reason: exclusion ?? change.unreadable,
    })),
    estimated_tokens: estimateUnits(units, args.effort),
    warnings: rules.warnings,
  };
}
