// What our own comments in a discussion say.

import { messageOf } from "../../base/errors.ts";
import { type Dismissal, latestRecords, type StoredFinding } from "../../history/previous.ts";
import { commandsIn } from "./command.ts";
import { isOurReport, type Memo, readMarker } from "./marker.ts";
import type { Author, Comment, CommentService, Discussion, Thread } from "./service.ts";

export interface Ledger {
  summary?: Comment;
  /** The summary's, with the findings of the `pages`. */
  memo?: Memo<"summary">;
  /** The comments that hold the findings for which the summary had no room. */
  pages: Comment[];
  /** By the id of their finding. */
  threads: Map<string, OurThread>;
}

export interface OurThread extends Memo<"thread"> {
  thread: Thread;
}

export function ledgerOf({ comments, threads }: Discussion, reviewId: string): Ledger {
  const summary = comments.find((comment) => readMarker("summary", reviewId, comment));
  const memo = summary && readMarker("summary", reviewId, summary)?.memo;
  const pages = comments.filter((comment) => readMarker("page", reviewId, comment));
  const paged = pages.flatMap((page) => readMarker("page", reviewId, page)?.memo?.findings ?? []);
  const ours = threads.flatMap((thread) => {
    const memo = thread.comments[0] && readMarker("thread", reviewId, thread.comments[0])?.memo;
    return memo ? [[memo.finding.id, { ...memo, thread }] as const] : [];
  });
  return { summary, memo: memo && { ...memo, findings: [...paged, ...memo.findings] }, pages, threads: new Map(ours) };
}

/** Open and closed ones. The summary is the more recent; threads fill in when it was deleted. */
export function findingsIn({ memo, threads }: Ledger): StoredFinding[] {
  const threaded = [...threads.values()].map(({ finding, closed }) => ({
    ...finding,
    closed: closed && (true as const),
  }));
  return latestRecords([...threaded, ...(memo?.findings ?? [])]).map((finding) =>
    finding.closed ? { ...finding, closedAt: memo?.commit } : finding,
  );
}

// Before a review: the earlier findings and the dismissals that a discussion holds.

export interface CommentState {
  /** `remapToHead` brings them to the head, for `Job.earlier`. */
  findings: StoredFinding[];
  dismissals: KeyedDismissal[];
  /** A sentence for each command that does not count. */
  ignored: string[];
}

export interface KeyedDismissal extends Dismissal {
  /** Names the comment and the finding. */
  key: string;
}

/** It only reads. If it rejects, no dismissal counts, and nothing may be posted: that would overwrite our memory. */
export async function readCommentState(service: CommentService, reviewId: string): Promise<CommentState> {
  const discussion = await service.read();
  const ledger = ledgerOf(discussion, reviewId);
  const findings = findingsIn(ledger);
  const commentState: CommentState = { findings, dismissals: [], ignored: [] };

  const objections = new Map<string, string | undefined>();
  async function objectionTo(author: Author): Promise<string | undefined> {
    if (!objections.has(author.name)) objections.set(author.name, await lackOfAccess(service, author));
    return objections.get(author.name);
  }

  for (const { comment, about, foreign } of spokenIn(discussion, ledger)) {
    for (const { id = about, reason } of commandsIn(comment.body)) {
      if (!id && foreign) continue;
      const by = comment.author.name;
      const objection = id && reason ? await objectionTo(comment.author) : "it needs a finding's id and a reason";
      if (!id || objection) {
        commentState.ignored.push(`A dismissal by ${by} does not count: ${objection}.`);
        continue;
      }
      const key = `${comment.id} ${id}`;
      const finding = findings.find((each) => each.id === id);
      const severity = ledger.memo?.covered[key] ?? finding?.severity;
      commentState.dismissals.push({ key, id, severity, by, reason, source: "comment" });
    }
  }
  return { ...commentState, ignored: [...new Set(commentState.ignored)] };
}

interface Speech {
  comment: Comment;
  /** A reply in one of our threads is about that thread's finding, unless it names another. */
  about?: string;
  /** It is in the thread of a review with another `review-id`. */
  foreign?: boolean;
}

function spokenIn({ comments, threads }: Discussion, ledger: Ledger): Speech[] {
  const topics = new Map([...ledger.threads].map(([id, { thread }]) => [thread, id]));
  return [
    ...comments.map((comment) => ({ comment })),
    ...threads.flatMap((thread) => {
      const about = topics.get(thread);
      const foreign = !about && thread.comments.some(isOurReport);
      return thread.comments.map((comment) => ({ comment, about, foreign }));
    }),
  ].filter(({ comment }) => !isOurReport(comment));
}

async function lackOfAccess(service: CommentService, author: Author): Promise<string | undefined> {
  try {
    return !author.bot && (await service.mayDismiss(author)) ? undefined : "it takes a person with write access";
  } catch (error) {
    return `their access could not be confirmed (${messageOf(error)})`;
  }
}
