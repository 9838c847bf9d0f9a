// What each kind of GitLab pipeline asks to review.
import { UsageError } from "../../base/errors.ts";
import type { Target } from "../../diff/change.ts";
import type { Git } from "../../git/git.ts";
import { commonAncestor, resolveCommit } from "../../git/history.ts";
import { GitError } from "../../git/process.ts";
import type { Scope } from "../host.ts";
import type { Branch, Context, MergeRequest } from "./context.ts";
import { log } from "./log.ts";

const FETCH_FLAGS = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];

export async function findScope(context: Context, git: Git, requested: Target | undefined): Promise<Scope> {
  const { pullRequest: mergeRequest, branch, sha } = context;
  if (mergeRequest) return mergeRequestScope(git, context, mergeRequest, requested);
  if (requested) return { target: requested };
  if (branch) return branchScope(git, sha, branch);
  throw new UsageError(
    "This pipeline is for neither a merge request nor a branch, so it does not say what to review. " +
      "Run the job in merge request pipelines, or set from and to, or commit.",
  );
}

async function mergeRequestScope(
  git: Git,
  context: Context,
  request: MergeRequest,
  requested?: Target,
): Promise<Scope> {
  const remote = request.inFork ? `${context.projectUrl}.git` : "origin";
  const trustedCommit = await targetTip(git, remote, request);
  const facts = { trustedCommit, description: request.description, changeNumber: request.number };
  if (requested) return { ...facts, target: requested };
  const ref = `refs/merge-requests/${request.number}/head`;
  const to = request.headSha ?? (await fetchTip(git, remote, ref));
  return { ...facts, target: { mode: "range", from: request.baseSha ?? trustedCommit, to }, tip: { ref, commit: to } };
}

/** The target branch's tip. If it cannot be fetched, the merge base is used, though its rules may be out of date. */
async function targetTip(git: Git, remote: string, request: MergeRequest): Promise<string> {
  const { targetSha, targetBranch, baseSha } = request;
  try {
    return await (targetSha ? resolveCommit(git, targetSha) : fetchTip(git, remote, `refs/heads/${targetBranch}`));
  } catch (error) {
    if (!(error instanceof UsageError) || !baseSha) throw error;
    log.warning(`${error.message} Until then, the rules come from the merge base.`);
    return resolveCommit(git, baseSha);
  }
}

/** A branch is reviewed as a merge request into the default branch would be; the default branch, push by push. */
async function branchScope(git: Git, sha: string, { name, defaultBranch, beforeSha }: Branch): Promise<Scope> {
  if (name === defaultBranch) {
    // After a force push, the previous tip may no longer exist.
    const from = beforeSha && (await commonAncestor(git, beforeSha, sha));
    const target: Target = from ? { mode: "range", from, to: sha } : { mode: "commit", commit: sha };
    return { target, tip: { ref: name, commit: sha } };
  }
  const tip = await fetchTip(git, "origin", `refs/heads/${defaultBranch}`);
  return { target: { mode: "range", from: tip, to: sha }, trustedCommit: tip };
}

/** The commit that `ref` names on the remote now. The runner fetches only the pipeline's own ref. */
async function fetchTip(git: Git, remote: string, ref: string): Promise<string> {
  const depth = (await git.isShallow()) ? ["--depth=1"] : [];
  try {
    await git.download(["fetch", ...FETCH_FLAGS, ...depth, remote, ref]);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new UsageError(
      `Could not fetch ${ref} from ${remote} (${error.detail}). Check that it exists, and that the job's token may read it.`,
    );
  }
  return resolveCommit(git, "FETCH_HEAD");
}
