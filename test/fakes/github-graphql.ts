// GitHub's GraphQL API, executed on GitHub's own schema. A document that the schema refuses fails the test.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { BOT, LONGEST_BODY } from "./github-pull.ts";

const { buildSchema, graphqlSync } = createRequire(import.meta.url)("graphql");
const SOURCE = new URL("../../node_modules/@octokit/graphql-schema/schema.graphql", import.meta.url);
const schema = buildSchema(readFileSync(SOURCE, "utf8"), { assumeValid: true });

const refusal = (type, message) => Object.assign(new Error(message), { type });

export function answerGraphql(request, pull, permissions) {
  function need(...wanted) {
    if (wanted.every((permission) => permissions.includes(permission))) return;
    throw refusal("FORBIDDEN", "Resource not accessible by integration");
  }

  function edit(comments, id, body) {
    need("pull-requests");
    if (body.length > LONGEST_BODY) throw refusal("UNPROCESSABLE", "Body is too long");
    const comment = comments.find((each) => each.id === id);
    if (comment.author !== BOT) throw new Error("it edited the comment of another");
    comment.body = body;
    return {};
  }

  const setResolved =
    (resolved) =>
    ({ input }) => {
      need("pull-requests", "contents");
      pull.threads.find(({ id }) => id === input.threadId).resolved = resolved;
      return {};
    };

  const pullRequest = {
    headRefOid: pull.head,
    comments: connection(pull.comments, commentNode),
    reviewThreads: connection(pull.threads, ({ id, resolved, comments }) => ({
      id,
      isResolved: resolved,
      comments: connection(comments, commentNode),
    })),
  };
  const rootValue = {
    repository: { pullRequest: ({ number }) => (number === 7 ? pullRequest : null) },
    updateIssueComment: ({ input }) => edit(pull.comments, input.id, input.body),
    updatePullRequestReviewComment: ({ input }) =>
      edit(
        pull.threads.flatMap(({ comments }) => comments),
        input.pullRequestReviewCommentId,
        input.body,
      ),
    resolveReviewThread: setResolved(true),
    unresolveReviewThread: setResolved(false),
  };

  const { query: source, variables: variableValues } = request.json();
  const { data, errors } = graphqlSync({ schema, source, variableValues, rootValue });
  const fault = errors?.find(({ originalError }) => !originalError?.type);
  if (fault) throw fault;
  const refusals = errors?.map(({ originalError: { type }, message, path }) => ({ type, message, path }));
  return { status: 200, body: { data, errors: refusals } };
}

function commentNode({ id, author, body }) {
  const __typename = author.endsWith("[bot]") ? "Bot" : "User";
  return { id, body, viewerDidAuthor: author === BOT, author: { __typename, login: author.replace("[bot]", "") } };
}

const connection =
  (items, node) =>
  ({ first, after }) => {
    if (!(first <= 100)) throw new Error("a connection needs a limit of at most 100");
    const end = Number(after ?? 0) + first;
    const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) };
    return { nodes: items.slice(end - first, end).map(node), pageInfo };
  };
