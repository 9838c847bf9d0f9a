// The merge request's comments, read before the review and written after it. A failure costs only them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Args } from "../args/args.ts";
import type { Environment } from "../args/setting.ts";
import type { Deadline } from "../deadline.ts";
import { converge } from "../discussion/converge.ts";
import type { Forum } from "../discussion/forum.ts";
import { recollect } from "../discussion/recollect.ts";
import { Halt, messageOf } from "../errors.ts";
import type { Earlier } from "../findings/earlier.ts";
import { follow } from "../findings/follow.ts";
import type { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import type { Review } from "../result.ts";
import { openCheckout } from "./access.ts";
import { openApi } from "./api.ts";
import type { Context } from "./context.ts";
import { openForum } from "./forum.ts";
import { log, warn } from "./log.ts";
import type { Scope } from "./scope.ts";

export interface Comments {
  earlier: Earlier;
  publish(review: Review): Promise<void>;
}

interface Surroundings {
  args: Args;
  context: Context;
  env: Environment;
  deadline: Deadline;
  timeBudget: number;
}

/** A slow GitLab may take this much from the review, and no more than a fifth of its time. */
const LONGEST_READING_MS = 90_000;
/** It ends even with no time budget. */
const LONGEST_WRITING_MS = 300_000;

const NO_TOKEN =
  "No comment is posted, because a job's own token cannot write one. Add an access token with the api scope as the " +
  "masked, unprotected variable OCR_GITLAB_TOKEN, or set comments: off.";
const READ = "read the merge request's comments, so their dismissals do not count and none is posted";

/** Undefined where there are none to read. Then none is written either: that would wipe out what they remember. */
export async function openComments(
  { args, context, env, deadline, timeBudget }: Surroundings,
  { target, onDiff }: Scope,
  git: Git,
): Promise<Comments | undefined> {
  const { mergeRequest } = context;
  const token = args.gitlabToken;
  if (!mergeRequest || args.comments === "off" || target.mode === "workspace") return undefined;
  if (!token) return void warn(NO_TOKEN);

  const forum = (signal: AbortSignal): Forum =>
    openForum(openApi(token, context, env, signal), mergeRequest, context.projectUrl);

  const readingMs = Math.min(LONGEST_READING_MS, timeBudget / 5 || Infinity);
  return attempt(READ, deadline.work, readingMs, async () => {
    const recollection = await recollect(forum(deadline.work), args.reviewId);
    for (const sentence of recollection.ignored) warn(sentence);
    const commit = await resolveCommit(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD");
    const findings = await follow(git, recollection.findings, commit);
    const sitting = { commit, recollection, policy: args, runUrl: context.jobUrl, onDiff };

    return {
      earlier: { findings, dismissals: recollection.dismissals },
      publish: (review) =>
        attempt("comment on the merge request", deadline.publishing, LONGEST_WRITING_MS, async () => {
          const late = await openCheckout(args, context, env, deadline.publishing);
          const done = converge(forum(deadline.publishing), { ...sitting, review, git: late });
          log((await done.finally(late.close)).message);
        }),
    };
  });
}

/** A failure is a warning. A step that runs out of time is left behind for the exit to end. */
async function attempt<T>(
  goal: string,
  signal: AbortSignal,
  longestMs: number,
  step: () => Promise<T>,
): Promise<T | undefined> {
  try {
    signal.throwIfAborted();
    const timeout = sleep(longestMs, undefined, { signal }).then(() => {
      throw new Error("GitLab did not answer in time. Run the job again.");
    });
    return await Promise.race([step(), timeout]);
  } catch (error) {
    const cause: unknown = signal.aborted ? signal.reason : error;
    if (!(cause instanceof Halt && cause.reason === "cancelled")) warn(`Could not ${goal}. ${messageOf(cause)}`);
    return undefined;
  }
}
