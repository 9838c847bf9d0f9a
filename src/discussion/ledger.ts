// What our own comments in a discussion say.
import { latestRecords, type StoredFinding } from "../findings/earlier.ts";
import type { Comment, Discussion, Thread } from "./forum.ts";
import { type Memo, readMarker } from "./marker.ts";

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
