// What each event asks to review.

import { Halt, UsageError } from "../../base/errors.ts";
import type { Target } from "../../diff/change.ts";
import type { Git } from "../../git/git.ts";
import { commonAncestor, parentsOf, remoteTip, resolveCommit } from "../../git/history.ts";
import type { Args } from "../../options/args.ts";
import { modeOf, targetOf } from "../../options/args.ts";
import type { Job } from "../../review/job.ts";
import type { Context, PullRequest } from "./context.ts";

export interface Scope extends Pick<Job, "target" | "trustedCommit" | "description" | "changeNumber"> {
  /** Only the whole of a pull request, and the tip of a branch, have one. */
  analysis?: Analysis;
}

/** Where code scanning files the findings. */
export interface Analysis {
  ref: string;
  commit: string;
}

const EVENTS = ["pull_request", "pull_request_target", "push", "merge_group", "workflow_dispatch"];
const NOTHING: Target = { mode: "range", from: "HEAD", to: "HEAD" };

/** What the inputs name, or else the event's change. After a halt any scope will do: the review reports the halt. */
export function scopeOf(args: Args, context: Context, git: Git): Promise<Scope> {
  return findScope(args, context, git).catch((error) =>
    error instanceof Halt ? { target: NOTHING } : Promise.reject(error),
  );
}

async function findScope(args: Args, context: Context, git: Git): Promise<Scope> {
  const { event, pullRequest, mergeGroup, push, ref, sha } = context;
  const scan = modeOf(args, event === "schedule") === "scan";
  const named = targetOf(scan ? { ...args, mode: "scan", commit: args.commit ?? pullRequest?.headSha ?? sha } : args);
  if (!named && !EVENTS.includes(event)) {
    throw new UsageError(
      `The event ${event} does not say what to review. Run the workflow on ${EVENTS.join(", ")}; or set from and to, or commit.`,
    );
  }

  if (pullRequest) {
    const { number, headSha, description } = pullRequest;
    const trustedCommit = await baseTip(git, pullRequest, context);
    const facts = { trustedCommit, description, changeNumber: number };
    if (named) return { ...facts, target: named };
    // Never the job's own ref: on pull_request_target that is the default branch.
    const analysis = { ref: `refs/pull/${number}/head`, commit: headSha };
    return { ...facts, target: { mode: "range", from: trustedCommit, to: headSha }, analysis };
  }
  if (mergeGroup) {
    const { baseSha, headSha, number } = mergeGroup;
    const target = named ?? { mode: "range", from: baseSha, to: headSha };
    return { target, trustedCommit: await resolveCommit(git, baseSha), changeNumber: number };
  }
  const analysis = !push?.deleted && sha && ref?.startsWith("refs/heads/") ? { ref, commit: sha } : undefined;
  if (named) return { target: named, analysis: scan && !args.commit ? analysis : undefined };
  // Neither a tag nor a deletion brings a change.
  return analysis ? { target: await pushed(git, context, analysis.commit), analysis } : { target: NOTHING };
}

/** The trial merge has the base branch's tip and the head as its parents. Failing all, the event's word must do. */
async function baseTip(git: Git, { baseSha, baseBranch, headSha }: PullRequest, context: Context): Promise<string> {
  const { event, sha, ref } = context;
  if (event === "pull_request_target") {
    const base = `refs/heads/${baseBranch}`;
    return resolveCommit(git, (ref === base ? sha : await remoteTip(git, base)) ?? baseSha);
  }
  if (!sha) return baseSha;
  const [tip, merged] = await resolveCommit(git, sha)
    .then((commit) => parentsOf(git, commit))
    .catch(() => []);
  return tip && merged === headSha ? tip : baseSha;
}

/** A branch that is new or was rewritten is compared with the default branch, which itself has only its history. */
async function pushed(git: Git, { push, ref, defaultBranch }: Context, head: string): Promise<Target> {
  const since = (from: string): Target => ({ mode: "range", from, to: head });
  const fork = push?.before && (await commonAncestor(git, push.before, head));
  if (fork && fork === push?.before) return since(fork);

  const trunk = `refs/heads/${defaultBranch}`;
  const tip = defaultBranch && ref !== trunk && (await remoteTip(git, trunk));
  const from = (tip && (await commonAncestor(git, tip, head))) || fork;
  return from ? since(from) : { mode: "commit", commit: head };
}
