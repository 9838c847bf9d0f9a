// New threads, as one review of a pull request.
import type { NewThread } from "../discussion/forum.ts";
import { messageOf } from "../errors.ts";
import { type Hub, ONCE, statusOf } from "./api.ts";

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
