// What to post, keep or resolve: the one decision that every host shares.
import type { Change, DiffLine } from "../../diff/change.ts";
import { bySeverity, type Dismissed, type Finding, type Severity } from "../../findings/finding.ts";
import { changeFrom, touches } from "../../history/commits.ts";
import { failsGate } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import type { Anchor } from "./service.ts";
import type { Ledger, OurThread } from "./state.ts";

/** Open threads on one request. More would bury the conversation, and meet the hosts' rate limits. */
const MAX_THREADS = 30;

export interface Situation {
  review: Review;
  ledger: Ledger;
  /** The ids of the earlier findings that the review has a say on. */
  considered: ReadonlySet<string>;
  /** The change, for the files that have findings. */
  changes: readonly Change[];
  /** From the head back to the last commit that passed, for the same files; unset if there is none. */
  sincePassed?: readonly Change[];
  /** Whether new threads are wanted at all. */
  inline: boolean;
  /** Code scanning shows each finding that lies wholly on added lines. */
  alerted: boolean;
  failOn?: Severity;
}

export interface Plan {
  start: { finding: Finding; anchor: Anchor }[];
  close: { ours: OurThread; fate: Fate }[];
  reopen: { ours: OurThread; finding: Finding }[];
  /** The ids of findings that are shown on their lines, by a thread or an alert. */
  shown: Set<string>;
  /** The ids of those that would have had a thread but for the limit. */
  overflow: Set<string>;
  late: string[];
}

export type Fate =
  { closed: "fixed" } | { closed: "withdrawn"; reason: string } | ({ closed: "dismissed" } & Dismissed);

export function planOf(situation: Situation): Plan {
  const { review, ledger, changes, failOn } = situation;
  const plan: Plan = { start: [], close: [], reopen: [], shown: new Set(), overflow: new Set(), late: [] };
  let open = 0;

  for (const [id, ours] of ledger.threads) {
    const finding = review.comments.find((each) => each.id === id);
    const fate = fateOf(id, finding, situation);
    if (fate && !ours.closed) plan.close.push({ ours, fate });
    if (!finding || fate) continue;
    if (ours.closed) plan.reopen.push({ ours, finding });
    if (ours.closed ? !ours.muted : !ours.thread.resolved) open++;
    plan.shown.add(id);
  }

  for (const finding of bySeverity(review.comments)) {
    if (finding.dismissed || ledger.threads.has(finding.id)) continue;
    const anchor = anchorOf(finding, changes);
    const late = isLate(finding, situation) && !failsGate(finding, failOn);
    if (late) plan.late.push(finding.id);

    if (situation.alerted && isWhollyAdded(finding, changes)) plan.shown.add(finding.id);
    else if (!situation.inline || !anchor || finding.severity === "low" || finding.earlier === "outdated") continue;
    else if (open + plan.start.length >= MAX_THREADS) plan.overflow.add(finding.id);
    else if (!late) {
      plan.start.push({ finding, anchor });
      plan.shown.add(finding.id);
    }
  }
  return plan;
}

/** Undefined while a thread's finding stands. The review keeps every finding that it could not look at again. */
function fateOf(id: string, finding: Finding | undefined, { review, considered }: Situation): Fate | undefined {
  if (finding) return finding.dismissed && { closed: "dismissed", ...finding.dismissed };
  if (!considered.has(id)) return undefined;
  const dropped = review.dropped.find((each) => each.id === id);
  return dropped ? { closed: "withdrawn", reason: dropped.reason } : { closed: "fixed" };
}

/** New, but on code that an earlier review passed. A thread for it would move the goalposts after every push. */
function isLate(finding: Finding, { ledger, sincePassed }: Situation): boolean {
  if (ledger.memo?.findings.some(({ id, closed }) => id === finding.id && !closed))
    return ledger.memo.late.includes(finding.id);
  if (finding.earlier || !sincePassed) return false;
  const change = changeFrom(sincePassed, finding.path);
  return !change || !touches(change, finding);
}

/** A host takes a comment only inside one hunk, so a range that leaves it is narrowed. */
export function anchorOf(finding: Finding, changes: readonly Change[]): Anchor | undefined {
  const change = changes.find(({ path }) => path === finding.path);
  const parts = linesByHunk(finding, change);
  const part = parts.find((lines) => lines.some(({ kind }) => kind === "added")) ?? parts[0] ?? [];
  const [start, end] = [part[0], part.at(-1)];
  return start && end && { path: finding.path, oldPath: change?.oldPath ?? finding.path, start, end };
}

export function isWhollyAdded(finding: Finding, changes: readonly Change[]): boolean {
  const change = changes.find(({ path }) => path === finding.path);
  const added = linesByHunk(finding, change)
    .flat()
    .filter(({ kind }) => kind === "added");
  return added.length === finding.end_line - finding.start_line + 1;
}

function linesByHunk({ start_line, end_line }: Finding, change: Change | undefined): DiffLine[][] {
  const isOwn = ({ kind, newLine }: DiffLine): boolean =>
    kind !== "removed" && newLine >= start_line && newLine <= end_line;
  // A host shows no diff for a UTF-16 file, and refuses a comment on its lines.
  if (!change || change.utf16) return [];
  return change.hunks.map(({ lines }) => lines.filter(isOwn)).filter((lines) => lines.length > 0);
}
