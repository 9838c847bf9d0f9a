// The summary comment: the report for people, below the memo for the next review.
import { failsGate, type GatePolicy } from "../findings/gate.ts";
import { inertCode, inertLine } from "../report/inert-markdown.ts";
import { toMarkdown } from "../report/markdown.ts";
import type { Review } from "../result.ts";
import { blocks } from "./bodies.ts";
import type { Dialect } from "./forum.ts";
import { findingsIn, type Ledger } from "./ledger.ts";
import { type Memo, remember, type StoredFinding } from "./marker.ts";
import { packMemory } from "./memory.ts";
import type { Plan } from "./plan.ts";
import type { Recollection } from "./recollect.ts";

const MAX_NOTES = 5;
/** The most severe come first, and only those could get a thread. */
const MAX_LATE = 1000;

export interface Sitting {
  review: Review;
  /** The commit that was reviewed. */
  commit: string;
  /** What `recollect` gave before the review. */
  recollection: Recollection;
  policy: GatePolicy & { reviewId: string; comments: "auto" | "inline" | "summary" | "off" };
  /** The page of this job, which has the full report. */
  runUrl?: string;
  /** False when the reviewed range is not the request's own diff, so that it can neither start a thread nor call one fixed. */
  onDiff?: boolean;
}

/** The ids of the earlier findings that the review has a say on: those that it was given. */
export function consideredIn({ recollection, onDiff = true }: Sitting): Set<string> {
  return new Set(onDiff ? recollection.findings.map(({ id }) => id) : []);
}

/** The bodies of the summary, and of the further comments that its memo may need. */
export function summaryBodies(
  sitting: Sitting,
  ledger: Ledger,
  plan: Plan,
  dialect: Dialect,
): { summary: string; pages: string[] } {
  const { review, commit, recollection, policy, runUrl } = sitting;
  const memo = memoOf(sitting, ledger, plan);
  const { summaryMarker: marker, pages } = packMemory(policy.reviewId, memo, dialect.limit);
  const origin = [
    `Review ${inertCode(policy.reviewId)} of ${commit.slice(0, 7)}`,
    runUrl && `[Full report](${runUrl})`,
  ];
  const foot = blocks(
    ...[...recollection.ignored, ...misaddressed(sitting, memo)].slice(0, MAX_NOTES).map(inertLine),
    `<sub>${origin.filter(Boolean).join(" · ")}</sub>`,
  );
  const report = toMarkdown(review, {
    ...policy,
    link: (finding) => dialect.link(finding, commit),
    limit: dialect.limit - Buffer.byteLength(blocks(marker, " ", foot)),
    brief: plan.shown,
    folded: plan.overflow,
  });
  return { summary: blocks(marker, report.trimEnd(), foot), pages };
}

/** A mistyped id. It may as well be another review's, so it is worth a word only while the gate fails. */
function misaddressed({ review, recollection, policy }: Sitting, { covered }: Memo<"summary">): string[] {
  if (!review.comments.some((finding) => failsGate(finding, policy.failOn))) return [];
  return recollection.dismissals
    .filter(({ key }) => !(key in covered))
    .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}

function memoOf(sitting: Sitting, ledger: Ledger, { late }: Plan): Memo<"summary"> {
  const { review, commit, recollection } = sitting;
  const { memo } = ledger;
  const covered = recollection.dismissals.flatMap(({ key, id, severity }) => {
    const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
    return seen ? [[key, seen] as const] : [];
  });
  return {
    commit,
    passed: review.status === "complete" ? commit : memo?.passed,
    findings: [...review.comments.map((finding) => remember(finding, commit)), ...absentFindings(sitting, ledger)],
    late: late.slice(0, MAX_LATE),
    covered: { ...memo?.covered, ...Object.fromEntries(covered) },
  };
}

/** The earlier findings that the review does not report. They are closed, unless it had no say on them. */
function absentFindings(sitting: Sitting, ledger: Ledger): StoredFinding[] {
  const reported = new Set(sitting.review.comments.map(({ id }) => id));
  const considered = consideredIn(sitting);
  return findingsIn(ledger)
    .filter(({ id }) => !reported.has(id))
    .map(({ closedAt: _, ...finding }) =>
      considered.has(finding.id) ? { ...finding, suggestion_code: undefined, closed: true } : finding,
    );
}
