// Pull request 7 of the repository `origin`: its comments, reviews and threads.
import parseDiff from "parse-diff";
import { paged, refuse } from "./github-rest.ts";

/** Whoever holds the job's token. */
export const BOT = "github-actions[bot]";
export const LONGEST_BODY = 65_536;
const TOO_LONG = refuse(422, "Validation Failed", ["Body is too long (maximum is 65536 characters)"]);

/**
 * Options: `origin`; `undiffed`, the paths whose diff is too large for GitHub to show.
 * `state` has `comments`, `reviews`, `threads`, `mergeCommit`, and `say(author, body, thread?)` for a person's comment.
 */
export function pullRequest({ origin, undiffed = [] }) {
  let serial = 0;
  const written = (author, body) => ({ id: `node-${++serial}`, author, body });
  const state = {
    comments: [],
    reviews: [],
    threads: [],
    mergeCommit: undefined,
    head: () => origin.git("rev-parse", "feature"),
    say: (author, body, thread) => (thread ?? state).comments.push(written(author, body)),
  };

  function createComment(request) {
    const { body } = request.json();
    if (body.length > LONGEST_BODY) return TOO_LONG;
    state.say(BOT, body);
    return { status: 201, body: { id: serial } };
  }

  function createReview(request) {
    const { commit_id: commit = state.head(), event, body, comments = [] } = request.json();
    if (event !== "COMMENT") throw new Error("a review may only comment, and must not stay pending");
    if (!body) return refuse(422, "Validation Failed", ["Body is required"]);
    if (comments.some((comment) => comment.body.length > LONGEST_BODY)) return TOO_LONG;
    if (origin.git("merge-base", commit, "feature") !== commit) {
      return refuse(422, "Unprocessable Entity", ["Start commit oid is not part of the pull request"]);
    }
    if (comments.some(({ path }) => undiffed.includes(path))) {
      return refuse(422, "Unprocessable Entity", ["Path diff too large"]);
    }
    const files = parseDiff(origin.git("-c", "core.quotePath=false", "diff", "--find-renames", `main...${commit}`));
    if (!comments.every((comment) => isInOneHunk(comment, files))) {
      return refuse(422, "Unprocessable Entity", ["Line could not be resolved"]);
    }
    state.reviews.push({ ...written(BOT, body), commit });
    for (const { path, line, start_line, body } of comments) {
      const first = written(BOT, body);
      state.threads.push({
        id: `thread-${serial}`,
        path,
        line,
        start_line,
        commit,
        resolved: false,
        comments: [first],
      });
    }
    return { status: 200, body: { id: serial } };
  }

  function isInOneHunk({ path, line, side, start_line }, files) {
    if (side !== "RIGHT" || start_line >= line) return false;
    const { chunks = [] } = files.find((file) => file.to === path) ?? {};
    return chunks.some(({ newStart, newLines }) => (start_line ?? line) >= newStart && line < newStart + newLines);
  }

  function listReviews(request) {
    const user = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });
    const shown = ({ id, author, body }) => ({ node_id: id, user: user(author), body, state: "COMMENTED" });
    return paged(request, state.reviews.map(shown));
  }

  function listPulls(request, commit) {
    const merged = { number: 7, merged_at: "2026-01-02T03:04:05Z", base: { ref: "main" } };
    return paged(request, commit === state.mergeCommit ? [merged] : []);
  }

  const routes = [
    { method: "POST", path: /^\/issues\/7\/comments$/, answer: createComment },
    { method: "POST", path: /^\/pulls\/7\/reviews$/, answer: createReview },
    { method: "GET", path: /^\/pulls\/7\/reviews$/, answer: listReviews },
    { method: "GET", path: /^\/commits\/(\w+)\/pulls$/, answer: listPulls },
  ];
  return { state, routes: routes.map((route) => ({ ...route, permission: "pull-requests" })) };
}
