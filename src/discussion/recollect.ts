// Before a review: the earlier findings and the dismissals that a discussion holds.
import { messageOf } from "../errors.ts";
import type { Dismissal, StoredFinding } from "../findings/earlier.ts";
import { commandsIn } from "./command.ts";
import type { Author, Comment, CommentService, Discussion } from "./forum.ts";
import { findingsIn, type Ledger, ledgerOf } from "./ledger.ts";
import { isOurReport } from "./marker.ts";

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
