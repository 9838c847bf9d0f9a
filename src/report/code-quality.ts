import { bySeverity, type Finding, type Severity } from "../findings/finding.ts";
import { digestOf } from "../record/digest.ts";
import type { FileOutcome, Review } from "../result.ts";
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

/** GitLab's Code Quality report, worst first. It has no status, so each unfinished file is an entry too. */
export function toCodeQuality({ comments, files }: Review): Issue[] {
  const findings = bySeverity(comments).filter(({ dismissed }) => !dismissed);
  return [...findings.map(findingIssue), ...files.filter(({ outcome }) => outcome === "unfinished").map(fileIssue)];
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

function fileIssue({ path, reason }: FileOutcome): Issue {
  return {
    description: `This file was not reviewed (${reason}).`,
    check_name: "ocr/unfinished",
    fingerprint: `v1:unfinished:${digestOf(path)}`,
    severity: "info",
    location: { path, lines: { begin: 1 } },
  };
}
