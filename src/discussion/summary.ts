// The summary comment: the report for people, below the memo for the next review.
import { failsGate, type GatePolicy } from "../findings/gate.ts";
import { inertCode, inertLine } from "../report/inert-markdown.ts";
import { toMarkdown } from "../report/markdown.ts";
import type { Review } from "../result.ts";
import { blocks } from "./bodies.ts";
import type { Dialect } from "./forum.ts";
import type { Ledger } from "./ledger.ts";
import { type Memo, remember, summaryMarker } from "./marker.ts";
import type { Plan } from "./plan.ts";
import type { Recollection } from "./recollect.ts";

const MOST_NOTES = 5;

export interface Sitting {
  review: Review;
  /** The commit that was reviewed. */
  commit: string;
  /** What `recollect` gave before the review. */
  recollection: Recollection;
  policy: GatePolicy & { reviewId: string; comments: "auto" | "inline" | "summary" | "off" };
  /** The page of this job, which has the full report. */
  runUrl?: string;
}

export function summaryBody(sitting: Sitting, ledger: Ledger, plan: Plan, dialect: Dialect): string {
  const { review, commit, recollection, policy, runUrl } = sitting;
  const memo = memoOf(sitting, ledger, plan);
  const marker = summaryMarker(policy.reviewId, memo, dialect.limit / 2);
  const origin = [
    `Review ${inertCode(policy.reviewId)} of ${commit.slice(0, 7)}`,
    runUrl && `[Full report](${runUrl})`,
  ];
  const foot = blocks(
    ...[...recollection.ignored, ...misaddressed(sitting, memo)].slice(0, MOST_NOTES).map(inertLine),
    `<sub>${origin.filter(Boolean).join(" · ")}</sub>`,
  );
  const report = toMarkdown(review, {
    ...policy,
    link: (finding) => dialect.link(finding, commit),
    limit: dialect.limit - Buffer.byteLength(blocks(marker, " ", foot)),
    brief: plan.shown,
    folded: plan.overflow,
  });
  return blocks(marker, report.trimEnd(), foot);
}

/** A mistyped id. It may as well be another review's, so it is worth a word only while the gate fails. */
function misaddressed({ review, recollection, policy }: Sitting, { covered }: Memo<"summary">): string[] {
  if (!review.comments.some((finding) => failsGate(finding, policy.failOn))) return [];
  return recollection.dismissals
    .filter(({ key }) => !(key in covered))
    .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}

function memoOf({ review, commit, recollection }: Sitting, { memo }: Ledger, { late }: Plan): Memo<"summary"> {
  const covered = recollection.dismissals.flatMap(({ key, id, severity }) => {
    const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
    return seen ? [[key, seen] as const] : [];
  });
  return {
    commit,
    passed: review.status === "complete" ? commit : memo?.passed,
    findings: review.comments.map((finding) => remember(finding, commit)),
    late,
    covered: { ...memo?.covered, ...Object.fromEntries(covered) },
  };
}
