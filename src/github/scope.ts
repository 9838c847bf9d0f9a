import type { Args } from "../args/args.ts";
import { targetOf } from "../args/target.ts";
import { UsageError } from "../errors.ts";
import type { Git } from "../git/git.ts";
import { parentsOf, resolveCommit } from "../git/history.ts";
import type { Job } from "../job.ts";
import type { Context, PullRequest } from "./context.ts";

export interface Scope extends Pick<Job, "target" | "trustedCommit" | "description" | "changeNumber"> {
  /** Only the whole of a pull request has one. */
  analysis?: Analysis;
}

/** Where code scanning files the findings. */
export interface Analysis {
  ref: string;
  commit: string;
}

/** What to review: what the inputs name, or else the event's change. */
export async function scopeOf(args: Args, context: Context, git: Git): Promise<Scope> {
  const named = targetOf(args);
  const { event, pullRequest } = context;
  if (named && !pullRequest) return { target: named };
  if (!pullRequest || (!named && event !== "pull_request")) {
    throw new UsageError(
      `A ${event} event does not say what to review. Run the workflow on pull_request, or set from and to, or commit.`,
    );
  }

  const { number, headSha, description } = pullRequest;
  const trustedCommit = await baseTip(git, pullRequest, context.sha);
  const facts = { trustedCommit, description, changeNumber: number };
  if (named) return { ...facts, target: named };
  return {
    ...facts,
    target: { mode: "range", from: trustedCommit, to: headSha },
    analysis: { ref: `refs/pull/${number}/head`, commit: headSha },
  };
}

/** The trial merge has the base branch's tip and the head as its parents. Without it, the event's word must do. */
async function baseTip(git: Git, { baseSha, headSha }: PullRequest, merge: string | undefined): Promise<string> {
  if (!merge) return baseSha;
  const [tip, merged] = await resolveCommit(git, merge)
    .then((commit) => parentsOf(git, commit))
    .catch(() => []);
  return tip && merged === headSha ? tip : baseSha;
}
