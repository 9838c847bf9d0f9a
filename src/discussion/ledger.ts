// What our own comments in a discussion say.
import type { Remembered } from "../findings/follow.ts";
import type { Comment, Discussion, Thread } from "./forum.ts";
import { type Memo, readMarker } from "./marker.ts";

export interface Ledger {
  summary?: Comment;
  memo?: Memo<"summary">;
  /** By the id of their finding. */
  threads: Map<string, OurThread>;
}

export interface OurThread extends Memo<"thread"> {
  thread: Thread;
}

export function ledgerOf({ comments, threads }: Discussion, reviewId: string): Ledger {
  const summary = comments.find((comment) => readMarker("summary", reviewId, comment));
  const ours = threads.flatMap((thread) => {
    const memo = thread.comments[0] && readMarker("thread", reviewId, thread.comments[0])?.memo;
    return memo ? [[memo.finding.id, { ...memo, thread }] as const] : [];
  });
  return { summary, memo: summary && readMarker("summary", reviewId, summary)?.memo, threads: new Map(ours) };
}

/** The summary is the more recent. Threads fill in when it was deleted, or had no room. */
export function findingsIn({ memo, threads }: Ledger): Remembered[] {
  const open = [...threads.values()].filter(({ closed }) => !closed).map(({ finding }) => finding);
  return [...new Map([...open, ...(memo?.findings ?? [])].map((finding) => [finding.id, finding])).values()];
}
