import type { Review } from "../result.ts";
import { type Finding, isAtLeast, type Severity } from "./finding.ts";

export interface GatePolicy {
  /** The lowest severity that fails the job; unset, none does. */
  failOn?: Severity;
  /** The reasons for an incomplete review that only warn. */
  allowIncomplete: readonly string[];
}

export interface Gate {
  exitCode: 0 | 1 | 2 | 3;
  /** Why the job passes or fails, and what to do about it. */
  message: string;
}

export type Gated = Pick<Review, "status" | "reason" | "configuration_error"> & {
  comments: Pick<Finding, "severity">[];
  files: Pick<Review["files"][number], "outcome" | "reason">[];
};

export function failsGate(finding: Pick<Finding, "severity">, failOn: Severity | undefined): boolean {
  return failOn !== undefined && isAtLeast(finding.severity, failOn);
}

export function gate(review: Gated, { failOn, allowIncomplete }: GatePolicy): Gate {
  if (review.configuration_error) return { exitCode: 2, message: review.configuration_error };

  const failing = review.comments.filter((finding) => failsGate(finding, failOn)).length;
  if (failing > 0) {
    return {
      exitCode: 1,
      message: `${failing} ${failing === 1 ? "finding is" : "findings are"} at or above fail-on: ${failOn}.`,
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
  return {
    exitCode: 0,
    message: failOn
      ? `No finding is at or above fail-on: ${failOn}.`
      : "fail-on is not set, so findings do not fail the job.",
  };
}

/** Every file's reason counts: allowing the commonest must not wave the others through. */
export function incompleteReasons({ status, reason, files }: Gated): string[] {
  const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
  if (status === "partial" || status === "failed" || reason === "no-credentials") reasons.push(reason ?? "internal");
  return [...new Set(reasons)].sort();
}
