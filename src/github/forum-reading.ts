// A pull request's comments. Only GraphQL knows of threads, and whether a job's own token wrote a comment.
import type { Comment, Discussion } from "../discussion/forum.ts";
import type { Hub } from "./api.ts";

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
