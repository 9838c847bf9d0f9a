// A pull request as a `CommentService`.
import { type CommentService, type Thread, Uncertain } from "../discussion/forum.ts";
import { explained, type Hub, hasWriteAccess, ONCE, statusOf } from "./api.ts";
import { readDiscussion } from "./forum-reading.ts";
import { postReview } from "./forum-review.ts";
import { log } from "./log.ts";
import { linkTo } from "./run-page.ts";

const NEED = { permission: "pull-requests: write", optOut: "comments: off" };
const MAX_COMMENT_LENGTH = 65_536;

const EDIT_SUMMARY = `mutation ($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { clientMutationId }
}`;
const EDIT_THREAD = `mutation ($id: ID!, $body: String!) {
  updatePullRequestReviewComment(input: { pullRequestReviewCommentId: $id, body: $body }) { clientMutationId }
}`;
const toggle = (verb: "resolve" | "unresolve"): string =>
  `mutation ($id: ID!) { ${verb}ReviewThread(input: { threadId: $id }) { clientMutationId } }`;

export function openCommentService(hub: Hub, number: number): CommentService {
  const { api, at, context } = hub;
  let mayResolve = true;

  const refused = (error: unknown): never => {
    throw new Error(explained(error, hub, NEED));
  };
  const failed = (error: unknown): never => {
    throw (statusOf(error) ?? 0) >= 500 ? new Uncertain(explained(error, hub, NEED)) : refused(error);
  };

  async function setResolved({ id }: Thread, resolved: boolean): Promise<void> {
    try {
      await api.graphql(toggle(resolved ? "resolve" : "unresolve"), { id });
    } catch (error) {
      if (statusOf(error) !== 403) throw error;
      mayResolve = false;
      log("Threads are marked but not resolved: that takes the permission contents: write.");
    }
  }

  return {
    read: () => readDiscussion(hub, number).catch(refused),
    mayDismiss: ({ name }) => hasWriteAccess(hub, name),
    async saveSummary(body, existing) {
      if (existing) await api.graphql(EDIT_SUMMARY, { id: existing.id, body }).catch(refused);
      else await api.rest.issues.createComment({ ...at, issue_number: number, body, ...ONCE }).catch(failed);
    },
    start: (threads, commit) => postReview(hub, number, threads, commit).catch(failed),
    async revise(thread, body, resolved) {
      // The edit comes last because it records that the thread is dealt with.
      if (mayResolve && thread.resolved !== resolved) await setResolved(thread, resolved).catch(refused);
      await api.graphql(EDIT_THREAD, { id: thread.comments[0]?.id, body }).catch(refused);
    },
    format: {
      limit: MAX_COMMENT_LENGTH,
      link: (finding, commit) => linkTo(context, commit, finding),
      suggestionFence: () => "suggestion",
    },
  };
}
