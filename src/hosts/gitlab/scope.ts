import { Halt, UsageError } from "../../base/errors.ts";
import type { Target } from "../../diff/change.ts";
import type { Git } from "../../git/git.ts";
import { commonAncestor, resolveCommit } from "../../git/history.ts";
import { GitError } from "../../git/process.ts";
import type { Args } from "../../options/args.ts";
import { modeOf, targetOf } from "../../options/args.ts";
import type { Job } from "../../review/job.ts";
import type { Branch, Context, MergeRequest } from "./context.ts";
import { warn } from "./log.ts";

export interface Scope extends Pick<Job, "target" | "trustedCommit" | "description" | "changeNumber"> {
  /** Whether this is the merge request's own diff, the only one whose lines take comments. */
  onDiff?: boolean;
  /** Set for a branch that is reviewed push by push. */
  branch?: string;
}

/** What the inputs name, or else the pipeline's change. After a halt any scope will do: the review reports the halt. */
export function scopeOf(args: Args, context: Context, git: Git): Promise<Scope> {
  return findScope(args, context, git).catch((error) =>
    error instanceof Halt ? { target: { mode: "commit", commit: context.sha } } : Promise.reject(error),
  );
}

async function findScope(args: Args, context: Context, git: Git): Promise<Scope> {
  const { mergeRequest, branch, sha, scheduled } = context;
  const scan = modeOf(args, scheduled) === "scan";
  const named = targetOf(scan ? { ...args, mode: "scan", commit: args.commit ?? mergeRequest?.headSha ?? sha } : args);
  if (mergeRequest) return mergeRequestScope(git, context, mergeRequest, named);
  if (named) return { target: named };
  if (branch) return branchScope(git, sha, branch);
  throw new UsageError(
    "This pipeline is for neither a merge request nor a branch, so it does not say what to review. " +
      "Run the job in merge request pipelines, or set from and to, or commit.",
  );
}

async function mergeRequestScope(git: Git, context: Context, request: MergeRequest, named?: Target): Promise<Scope> {
  const remote = request.inFork ? `${context.projectUrl}.git` : "origin";
  const trustedCommit = await targetTip(git, remote, request);
  const facts = { trustedCommit, description: request.description, changeNumber: request.iid };
  if (named) return { ...facts, target: named, onDiff: false };
  const to = request.headSha ?? (await fetchTip(git, remote, `refs/merge-requests/${request.iid}/head`));
  return { ...facts, target: { mode: "range", from: request.baseSha ?? trustedCommit, to }, onDiff: true };
}

/** The merge base is a commit of the target branch too, but its rules may be out of date. */
async function targetTip(
  git: Git,
  remote: string,
  { targetSha, targetBranch, baseSha }: MergeRequest,
): Promise<string> {
  try {
    return await (targetSha ? resolveCommit(git, targetSha) : fetchTip(git, remote, `refs/heads/${targetBranch}`));
  } catch (error) {
    if (!(error instanceof UsageError) || !baseSha) throw error;
    warn(`${error.message} Until then, the rules come from the merge base.`);
    return resolveCommit(git, baseSha);
  }
}

/** A branch is reviewed as a merge request into the default branch would be; the default branch, push by push. */
async function branchScope(git: Git, sha: string, { name, defaultBranch, beforeSha }: Branch): Promise<Scope> {
  if (name === defaultBranch) {
    // A force push may have taken the commit before it away.
    const from = beforeSha && (await commonAncestor(git, beforeSha, sha));
    return { target: from ? { mode: "range", from, to: sha } : { mode: "commit", commit: sha }, branch: name };
  }
  const tip = await fetchTip(git, "origin", `refs/heads/${defaultBranch}`);
  return { target: { mode: "range", from: tip, to: sha }, trustedCommit: tip };
}

/** The commit that `ref` names on the remote now. The runner fetches only the pipeline's own ref. */
async function fetchTip(git: Git, remote: string, ref: string): Promise<string> {
  const depth = (await git.isShallow()) ? ["--depth=1"] : [];
  try {
    await git.download([
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      "--no-auto-gc",
      ...depth,
      remote,
      ref,
    ]);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new UsageError(
      `Could not fetch ${ref} from ${remote} (${error.detail}). Check that it exists, and that the job's token may read it.`,
    );
  }
  return resolveCommit(git, "FETCH_HEAD");
}
