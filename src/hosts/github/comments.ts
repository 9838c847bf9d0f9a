// A pull request as a `CommentService`.

import { messageOf } from "../../base/errors.ts";
import {
  type Comment,
  type CommentService,
  type Discussion,
  type NewThread,
  type Thread,
  Uncertain,
} from "../comments/service.ts";
import { explained, type Hub, hasWriteAccess, ONCE, statusOf } from "./api.ts";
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

// A pull request's comments. Only GraphQL knows of threads, and whether a job's own token wrote a comment.

const COMMENT = "id body viewerDidAuthor author { __typename login }";

const onPullRequest = (connection: string, nodes: string): string => `
  query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        page: ${connection}(first: 100, after: $cursor) { pageInfo { hasNextPage endCursor } nodes { ${nodes} } }
      }
    }
  }`;

interface Answer<Node> {
  repository: { pullRequest: { headRefOid: string; page: { nodes: Node[] } } };
}

interface CommentNode {
  id: string;
  body: string;
  viewerDidAuthor: boolean;
  /** Null once the account is deleted. */
  author: { __typename: string; login: string } | null;
}

interface ThreadNode {
  id: string;
  isResolved: boolean;
  comments: { nodes: CommentNode[] };
}

export async function readDiscussion({ api, at }: Hub, number: number): Promise<Discussion> {
  const all = async <Node>(query: string): Promise<Answer<Node>["repository"]["pullRequest"]> =>
    (await api.graphql.paginate<Answer<Node>>(query, { ...at, number })).repository.pullRequest;

  // One after the other: once the first is refused, no request is left to fail unheard.
  const comments = await all<CommentNode>(onPullRequest("comments", COMMENT));
  const threads = await all<ThreadNode>(
    onPullRequest("reviewThreads", `id isResolved comments(first: 100) { nodes { ${COMMENT} } }`),
  );
  // People also type a command into the box of their own review.
  const reviews = await api.paginate(api.rest.pulls.listReviews, { ...at, pull_number: number, per_page: 100 });
  const verdicts = reviews.flatMap(({ node_id: id, body, user, state }) =>
    body && user && state !== "PENDING"
      ? { id, body, ours: false, author: { name: user.login, bot: user.type === "Bot" } }
      : [],
  );

  return {
    head: threads.headRefOid,
    comments: [...comments.page.nodes.map(commentOf), ...verdicts],
    threads: threads.page.nodes.map(({ id, isResolved, comments }) => ({
      id,
      resolved: isResolved,
      comments: comments.nodes.map(commentOf),
    })),
  };
}

function commentOf({ id, body, viewerDidAuthor, author }: CommentNode): Comment {
  const person = author?.__typename === "User" || author?.__typename === "EnterpriseUserAccount";
  return { id, body, ours: viewerDidAuthor, author: { name: author?.login ?? "ghost", bot: !person } };
}

// New threads, as one review of a pull request.

const BODY = "Findings on this commit. The summary comment has the verdict.";
/** A 422 can also mean spam, or a pending review. */
const BAD_PLACE = /\b(line|diff|hunk|path|position)\b/i;
const FILE_NOT_SHOWN = /diff (is )?too large/i;
const FORCED_AWAY = /commit.* is not part of the pull request/i;

/** Returns the threads whose place GitHub refused. One bad place fails the whole review, unnamed; halving finds it. */
export function postReview({ api, at }: Hub, number: number, all: NewThread[], commit: string): Promise<NewThread[]> {
  const review = { ...at, pull_number: number, commit_id: commit, event: "COMMENT" as const, body: BODY, ...ONCE };
  // Reviews go out three seconds apart, so trying each thread of such a file would take minutes.
  const notShown = new Set<string>();

  async function post(threads: NewThread[]): Promise<NewThread[]> {
    const offered = threads.filter(({ anchor }) => !notShown.has(anchor.path));
    try {
      if (offered.length > 0) await api.rest.pulls.createReview({ ...review, comments: offered.map(placed) });
      return threads.filter((thread) => !offered.includes(thread));
    } catch (error) {
      const apiError = statusOf(error) === 422 ? messageOf(error) : "";
      if (FORCED_AWAY.test(apiError)) return threads;
      if (!BAD_PLACE.test(apiError)) throw error;
      const [path, another] = new Set(offered.map(({ anchor }) => anchor.path));
      if (path && !another && FILE_NOT_SHOWN.test(apiError)) notShown.add(path);
      if (threads.length === 1) return threads;
      const half = Math.ceil(threads.length / 2);
      return [...(await post(threads.slice(0, half))), ...(await post(threads.slice(half)))];
    }
  }
  return post(all);
}

function placed({ anchor: { path, start, end }, body }: NewThread) {
  const range = start.newLine < end.newLine && { start_line: start.newLine, start_side: "RIGHT" };
  return { path, body, line: end.newLine, side: "RIGHT", ...range };
}
