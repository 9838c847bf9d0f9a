import type { Finding, Severity } from "../findings/finding.ts";
import { incompleteReasons } from "../findings/gate.ts";
import type { Review } from "../result.ts";
import { escapeCodeBlock, escapeMarkdown } from "./inert-markdown.ts";

const SCHEMA_VERSION = "15.2.1";
const MAX_SOLUTION_LENGTH = 7000;
const LEVELS: Record<Severity, string> = { critical: "Critical", high: "High", medium: "Medium", low: "Low" };

/** GitLab's SAST report. Every entry becomes a vulnerability, so it holds the security findings alone. */
export function toSast(review: Review): object {
  const { tool_version: version, timestamp } = review.manifest;
  const tool = { id: "ocr-action", name: "ocr-action", version, vendor: { name: "ocr-action" } };
  const complete = incompleteReasons(review).length === 0 && !review.configuration_error;
  const end = Date.parse(timestamp);
  return {
    version: SCHEMA_VERSION,
    scan: {
      type: "sast",
      analyzer: tool,
      scanner: tool,
      start_time: timeOf(end - review.summary.elapsed_ms),
      end_time: timeOf(end),
      status: complete ? "success" : "failure",
      messages: [{ level: complete ? "info" : "warn", value: review.message }],
    },
    vulnerabilities: vulnerabilitiesIn(review).map(vulnerabilityOf),
  };
}

export function vulnerabilitiesIn({ comments }: Review): Finding[] {
  return comments.filter(({ category, dismissed }) => category === "security" && !dismissed);
}

function vulnerabilityOf(finding: Finding): object {
  const { id, fingerprint, path, start_line, end_line, severity, content, suggestion_code } = finding;
  const solution = suggestion_code && `Replace the lines with:\n\n${escapeCodeBlock(suggestion_code)}`;
  return {
    id: fingerprint,
    name: "Security weakness",
    description: escapeMarkdown(content),
    severity: LEVELS[severity],
    solution: solution && solution.length <= MAX_SOLUTION_LENGTH ? solution : undefined,
    // GitLab takes findings with the same lines and the same first identifier for one.
    identifiers: [{ type: "ocr_finding", name: `Finding ${id}`, value: fingerprint }],
    location: { file: path, start_line: Math.max(start_line, 1), end_line: Math.max(end_line, 1) },
  };
}

/** The schema wants UTC with no zone and no fraction. */
function timeOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 19);
}
