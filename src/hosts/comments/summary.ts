// The summary comment: the report for people, below the memo for the next review.

import { escapeCode, escapeLine } from "../../report/escape-markdown.ts";
import { toMarkdown } from "../../report/markdown.ts";
import { failsGate, type GatePolicy } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import { blocks } from "./bodies.ts";
import { type Memo, remember, type StoredFinding } from "./marker.ts";
import { packMemory } from "./memory.ts";
import type { Plan } from "./plan.ts";
import type { CommentFormat } from "./service.ts";
import type { CommentState } from "./state.ts";
import { findingsIn, type Ledger } from "./state.ts";

const MAX_NOTES = 5;
/** The most severe come first, and only those could get a thread. */
const MAX_LATE = 1000;

export interface SyncInput {
  review: Review;
  /** The commit that was reviewed. */
  commit: string;
  /** What `readCommentState` gave before the review. */
  commentState: CommentState;
  policy: GatePolicy & { reviewId: string; comments: "auto" | "inline" | "summary" | "off" };
  /** The page of this job, which has the full report. */
  runUrl?: string;
  /** False when the reviewed range is not the request's own diff, so that it can neither start a thread nor call one fixed. */
  onDiff?: boolean;
}

/** The ids of the earlier findings that the review has a say on: those that it was given. */
export function consideredIn({ commentState, onDiff = true }: SyncInput): Set<string> {
  return new Set(onDiff ? commentState.findings.map(({ id }) => id) : []);
}

/** The bodies of the summary, and of the further comments that its memo may need. */
export function summaryBodies(
  input: SyncInput,
  ledger: Ledger,
  plan: Plan,
  format: CommentFormat,
): { summary: string; pages: string[] } {
  const { review, commit, commentState, policy, runUrl } = input;
  const memo = memoOf(input, ledger, plan);
  const { summaryMarker: marker, pages } = packMemory(policy.reviewId, memo, format.limit);
  const origin = [
    `Review ${escapeCode(policy.reviewId)} of ${commit.slice(0, 7)}`,
    runUrl && `[Full report](${runUrl})`,
  ];
  const foot = blocks(
    ...[...commentState.ignored, ...misaddressed(input, memo)].slice(0, MAX_NOTES).map(escapeLine),
    `<sub>${origin.filter(Boolean).join(" · ")}</sub>`,
  );
  const report = toMarkdown(review, {
    ...policy,
    link: (finding) => format.link(finding, commit),
    limit: format.limit - Buffer.byteLength(blocks(marker, " ", foot)),
    brief: plan.shown,
    folded: plan.overflow,
  });
  return { summary: blocks(marker, report.trimEnd(), foot), pages };
}

/** A mistyped id. It may as well be another review's, so it is worth a word only while the gate fails. */
function misaddressed({ review, commentState, policy }: SyncInput, { covered }: Memo<"summary">): string[] {
  if (!review.comments.some((finding) => failsGate(finding, policy.failOn))) return [];
  return commentState.dismissals
    .filter(({ key }) => !(key in covered))
    .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}

function memoOf(input: SyncInput, ledger: Ledger, { late }: Plan): Memo<"summary"> {
  const { review, commit, commentState } = input;
  const { memo } = ledger;
  const covered = commentState.dismissals.flatMap(({ key, id, severity }) => {
    const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
    return seen ? [[key, seen] as const] : [];
  });
  return {
    commit,
    passed: review.status === "complete" ? commit : memo?.passed,
    findings: [...review.comments.map((finding) => remember(finding, commit)), ...absentFindings(input, ledger)],
    late: late.slice(0, MAX_LATE),
    covered: { ...memo?.covered, ...Object.fromEntries(covered) },
  };
}

/** The earlier findings that the review does not report. They are closed, unless it had no say on them. */
function absentFindings(input: SyncInput, ledger: Ledger): StoredFinding[] {
  const reported = new Set(input.review.comments.map(({ id }) => id));
  const considered = consideredIn(input);
  return findingsIn(ledger)
    .filter(({ id }) => !reported.has(id))
    .map(({ closedAt: _, ...finding }) =>
      considered.has(finding.id) ? { ...finding, suggestion_code: undefined, closed: true } : finding,
    );
}
