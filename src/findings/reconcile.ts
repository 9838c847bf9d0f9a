// This review's findings and the earlier ones, as one account.

import { CREDENTIALS_RULE } from "./credentials.ts";
import { covers, type Dismissal } from "./earlier.ts";
import { type DroppedFinding, type Finding, isAtLeast, ruleIdOf, type Severity } from "./finding.ts";
import type { Recalled } from "./recall.ts";
import { type Attributed, byPlace, settle } from "./settle.ts";

export interface Hindsight {
  earlier: readonly Recalled[];
  dismissals: readonly Dismissal[];
  /** Why the verifier withdrew a finding, by its id. */
  withdrawn: ReadonlyMap<string, string>;
  minSeverity: Severity;
  /**
   * What this review did where the finding lies. `scanned`: it read the whole file to the end, and so replaces all
   * that was known of it. `outside`: the change holds nothing that the finding could be about.
   */
  coverage(finding: Recalled): "scanned" | "reviewed" | "unfinished" | "outside";
}

export interface Account {
  findings: Finding[];
  carried: Finding[];
  dropped: DroppedFinding[];
}

/** An earlier finding stands until its lines change or the verifier withdraws it. One that is in no list is fixed. */
export function reconcile(drafts: readonly Attributed[], hindsight: Hindsight): Account {
  const { earlier, dismissals, coverage } = hindsight;
  const dismissed = new Set(dismissals.map(({ id }) => id));
  const settled = settle(drafts, earlier, dismissed);
  const account: Account = { findings: [], carried: [], dropped: settled.dropped };
  const unmatched = new Map(earlier.map((old) => [old.id, old]));

  for (const finding of settled.findings) {
    const old = unmatched.get(finding.id);
    unmatched.delete(finding.id);
    const passedOn = old?.carried && !old.changed && coverage(old) !== "scanned";
    (passedOn ? account.carried : account.findings).push(old ? foundAgain(finding, old) : finding);
  }
  for (const old of unmatched.values()) {
    const { changed, carried, ...rest } = old;
    const finding: Finding = { ...rest, earlier: changed ? "outdated" : "standing" };
    // Once a dismissed finding is forgotten, the next defect on its lines would get its id, and so its dismissal.
    const pinned = dismissed.has(old.id) && !changed && (carried || coverage(old) !== "outside");
    const reason = carried ? undefined : whyDropped(old, hindsight, pinned);
    if (reason) account.dropped.push({ ...finding, reason });
    else if (pinned || stands(old, coverage(old))) (carried ? account.carried : account.findings).push(finding);
  }

  const finish = (findings: Finding[]): Finding[] => findings.map((each) => judge(each, dismissals)).sort(byPlace);
  return { findings: finish(account.findings), carried: finish(account.carried), dropped: account.dropped };
}

/** On the same lines it keeps the higher severity, so that a model's whim cannot open the gate. */
function foundAgain(finding: Finding, old: Recalled): Finding {
  const severity = !old.changed && isAtLeast(old.severity, finding.severity) ? old.severity : finding.severity;
  return { ...finding, severity, rule_id: ruleIdOf(old), earlier: "found" };
}

function whyDropped(
  { id, severity }: Recalled,
  { withdrawn, minSeverity }: Hindsight,
  pinned: boolean,
): string | undefined {
  if (withdrawn.has(id) && !pinned) return withdrawn.get(id);
  return isAtLeast(severity, minSeverity) ? undefined : belowMinimum(minSeverity);
}

export function belowMinimum(minSeverity: Severity): string {
  return `It is below min-severity: ${minSeverity}.`;
}

function stands({ changed, carried, rule }: Recalled, coverage: ReturnType<Hindsight["coverage"]>): boolean {
  if (coverage === "scanned") return false;
  if (carried) return !changed;
  // Code finds a credential again for as long as the change adds it.
  return coverage === "unfinished" || (coverage === "reviewed" && !changed && rule !== CREDENTIALS_RULE);
}

function judge(finding: Finding, dismissals: readonly Dismissal[]): Finding {
  const own = dismissals.filter(({ id }) => id === finding.id);
  const valid = own.find((dismissal) => covers(dismissal, finding));
  if (valid) return { ...finding, dismissed: { by: valid.by, reason: valid.reason, source: valid.source } };
  // It has outgrown its dismissal. Under the old rule id it would stay hidden in the dismissed alert.
  return own.length > 0 ? { ...finding, rule_id: undefined } : finding;
}
