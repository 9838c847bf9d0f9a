import { bySeverity, type Finding, type Severity } from "../findings/finding.ts";
import { digestOf } from "../record/digest.ts";
import type { Review } from "../result.ts";
import { printable } from "./terminal.ts";

export interface Issue {
  /** GitLab shows it as plain text. */
  description: string;
  check_name: string;
  fingerprint: string;
  severity: "info" | "minor" | "major" | "critical" | "blocker";
  location: { path: string; lines: { begin: number } };
}

const LEVELS: Record<Severity, Issue["severity"]> = {
  critical: "blocker",
  high: "critical",
  medium: "major",
  low: "minor",
};

/** GitLab's Code Quality report, worst first. It has no status, so what is unfinished is an entry too. */
export function toCodeQuality(review: Review): Issue[] {
  const findings = bySeverity(review.comments).filter(({ dismissed }) => !dismissed);
  return [...findings.map(findingIssue), ...unfinishedIssues(review)];
}

function findingIssue({ id, fingerprint, path, start_line, severity, category, content }: Finding): Issue {
  return {
    description: `${printable(content).replace(/\s+/g, " ").trim()} (${id})`,
    check_name: `ocr/${category}`,
    fingerprint,
    severity: LEVELS[severity],
    location: { path, lines: { begin: Math.max(start_line, 1) } },
  };
}

/** A review that stopped before it knew the change has no file to blame, but every entry needs one. */
function unfinishedIssues({ status, message, files }: Review): Issue[] {
  const issue = (path: string, description: string): Issue => ({
    description,
    check_name: "ocr/unfinished",
    fingerprint: `v1:unfinished:${digestOf(path)}`,
    severity: "info",
    location: { path, lines: { begin: 1 } },
  });
  if (status === "failed" && files.length === 0)
    return [issue(".gitlab-ci.yml", `The review did not finish. ${message}`)];
  const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
  return unfinished.map(({ path, reason }) => issue(path, `This file was not reviewed (${reason}).`));
}
