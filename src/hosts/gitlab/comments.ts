// The merge request's comments, read before the review and written after it. A failure costs only them.

import type { Deadline } from "../../base/deadline.ts";
import type { Git } from "../../git/git.ts";
import { resolveCommit } from "../../git/history.ts";
import type { History } from "../../history/previous.ts";
import { remapToHead } from "../../history/remap.ts";
import type { Args } from "../../options/args.ts";
import type { Environment } from "../../options/option.ts";
import type { Review } from "../../result/review.ts";
import { attemptsOn, longestReadingMs } from "../attempt.ts";
import type { CommentService } from "../comments/service.ts";
import { readCommentState } from "../comments/state.ts";
import { syncComments } from "../comments/sync.ts";
import { openCheckout } from "./access.ts";
import { openApi } from "./api.ts";
import type { Context } from "./context.ts";
import { log, warn } from "./log.ts";
import { openCommentService } from "./notes.ts";
import type { Scope } from "./scope.ts";

export interface Comments {
  earlier: History;
  publish(review: Review): Promise<void>;
}

interface Surroundings {
  args: Args;
  context: Context;
  env: Environment;
  deadline: Deadline;
  timeBudget: number;
}

const GITLAB = { name: "GitLab", warn };
/** It ends even with no time budget. */
const MAX_WRITING_MS = 300_000;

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

  const service = (signal: AbortSignal): CommentService =>
    openCommentService(openApi(token, context, env, signal), mergeRequest, context.projectUrl);

  const reading = attemptsOn(GITLAB, deadline.work, longestReadingMs(timeBudget));
  const writing = attemptsOn(GITLAB, deadline.publishing, MAX_WRITING_MS);
  return reading(READ, async () => {
    const commentState = await readCommentState(service(deadline.work), args.reviewId);
    for (const sentence of commentState.ignored) warn(sentence);
    const commit = await resolveCommit(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD");
    const findings = await remapToHead(
      git,
      commentState.findings,
      commit,
      target.mode === "range" ? target.from : undefined,
    );
    const input = { commit, commentState, policy: args, runUrl: context.jobUrl, onDiff };

    return {
      earlier: { findings, dismissals: commentState.dismissals },
      publish: (review) =>
        writing("comment on the merge request", async () => {
          const late = await openCheckout(args, context, env, deadline.publishing);
          const done = syncComments(service(deadline.publishing), { ...input, review, git: late });
          log((await done.finally(late.close)).message);
        }),
    };
  });
}
