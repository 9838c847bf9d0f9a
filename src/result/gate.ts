// Decides the job's exit code from a review.

import { type Finding, isAtLeast, type Severity } from "../findings/finding.ts";
import type { Review } from "./review.ts";

export interface GatePolicy {
  /** The lowest severity that fails the job; unset, none does. */
  failOn?: Severity;
  /** The reasons for an incomplete review that only warn. */
  allowIncomplete: readonly string[];
  /** The findings are also code scanning alerts, and can be dismissed there. */
  alerts?: boolean;
  /** With `off`, nobody reads the comments for dismissals. */
  comments?: string;
}

export interface Gate {
  exitCode: 0 | 1 | 2 | 3;
  /** Why the job passes or fails, and what to do about it. */
  message: string;
  /** For findings on a pull or merge request: how to dismiss one. Markdown that also reads well as text. */
  dismissalHint?: string;
}

export type GatedReview = Pick<
  Review,
  "status" | "reason" | "configuration_error" | "change_number" | "comments_unread" | "shard"
> & {
  comments: Pick<Finding, "severity" | "dismissed">[];
  files: Pick<Review["files"][number], "outcome" | "reason">[];
};

export function failsGate(finding: GatedReview["comments"][number], failOn: Severity | undefined): boolean {
  return failOn !== undefined && !finding.dismissed && isAtLeast(finding.severity, failOn);
}

export function gate(review: GatedReview, { failOn, allowIncomplete, alerts, comments }: GatePolicy): Gate {
  if (review.shard) return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
  if (review.configuration_error) return { exitCode: 2, message: review.configuration_error };
  if (review.reason === "draft") return { exitCode: 0, message: "This is a draft. The gate applies once it is ready." };

  const failing = review.comments.filter((finding) => failsGate(finding, failOn)).length;
  if (failing > 0) {
    return {
      exitCode: 1,
      message: `${failing} ${failing === 1 ? "finding is" : "findings are"} at or above fail-on: ${failOn}.`,
      dismissalHint: dismissalHintFor(
        review.change_number !== undefined && comments !== "off" && !review.comments_unread,
        alerts,
      ),
    };
  }

  const reasons = incompleteReasons(review);
  const refused = reasons.filter((reason) => !allowIncomplete.includes(reason)).join(", ");
  if (refused) {
    return {
      exitCode: 3,
      message: `The review is incomplete (${refused}). Run it again, or accept that with allow-incomplete.`,
    };
  }
  if (reasons.length > 0) {
    return {
      exitCode: 0,
      message: `The review is incomplete (${reasons.join(", ")}), which allow-incomplete accepts.`,
    };
  }
  const hasDismissed = review.comments.some(({ severity }) => failsGate({ severity }, failOn));
  return {
    exitCode: 0,
    message: failOn
      ? `No ${hasDismissed ? "undismissed " : ""}finding is at or above fail-on: ${failOn}.`
      : "fail-on is not set, so findings do not fail the job.",
  };
}

function dismissalHintFor(comments: boolean, alerts?: boolean): string | undefined {
  const ways = [alerts && "dismisses its alert", comments && "comments `/ocr dismiss <id> <reason>`"].filter(Boolean);
  if (ways.length === 0) return undefined;
  return `A false positive stops failing this check when someone with write access ${ways.join(" or ")}, and the check is run again.`;
}

/** The reasons of all unfinished files, so that allowing the most common one does not allow the others. */
export function incompleteReasons({ status, reason, files }: GatedReview): string[] {
  const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
  if (status === "partial" || status === "failed" || reason === "no-credentials") reasons.push(reason ?? "internal");
  return [...new Set(reasons)].sort();
}
