// What a job shows with no token: outputs, the job summary and annotations.
import * as core from "@actions/core";
import { bySeverity, type Finding, SEVERITIES, type Severity } from "../../findings/finding.ts";
import type { Written } from "../../report/folder.ts";
import { toMarkdown } from "../../report/markdown.ts";
import { levelOf, uriOf } from "../../report/sarif.ts";
import type { GatePolicy } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import type { Context } from "./context.ts";
import { annotate, type Level } from "./log.ts";

/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
/** A step shows ten of each level. The rest are kept for the gate's message and for refusals. */
const ANNOTATIONS: Record<Level, number> = { error: 9, warning: 5, notice: 7 };

export function setOutputs({ status, reason, summary, ...review }: Review, written: Written): void {
  const comments = review.comments.filter(({ dismissed }) => !dismissed);
  const counts = SEVERITIES.map((severity) => [severity, comments.filter((each) => each.severity === severity).length]);
  const outputs = {
    status,
    reason,
    findings: comments.length,
    ...Object.fromEntries(counts),
    tokens: summary.total_tokens,
    cost: summary.cost,
    "sarif-file": written.sarif,
    "manifest-file": written.manifest,
    "result-file": written.result,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export function linkTo({ serverUrl, repository }: Context, commit: string, finding: Finding): string {
  const lines = finding.start_line > 0 ? `#L${finding.start_line}-L${finding.end_line}` : "";
  return `${serverUrl}/${repository}/blob/${commit}/${uriOf(finding.path)}${lines}`;
}

export async function writeSummary(review: Review, policy: GatePolicy, context: Context): Promise<void> {
  const link = (finding: Finding): string => linkTo(context, review.manifest.head_commit ?? "HEAD", finding);
  await core.summary.addRaw(toMarkdown(review, { ...policy, link, limit: SUMMARY_BYTES })).write();
}

/** Worst first, as many as GitHub shows. An annotation appears in the diff, so those `shown` there already get none. */
export function annotateFindings({ comments }: Review, failOn: Severity | undefined, shown: ReadonlySet<string>): void {
  const left = { ...ANNOTATIONS };
  for (const finding of bySeverity(comments).filter(({ id, dismissed }) => !dismissed && !shown.has(id))) {
    const sarifLevel = levelOf(finding, failOn);
    const level = sarifLevel === "note" ? "notice" : sarifLevel;
    if (left[level]-- <= 0) continue;
    const { severity, category, id, path, start_line, end_line, content } = finding;
    const lines = start_line > 0 && { startLine: start_line, endLine: end_line };
    annotate(level, content, { title: `${severity} ${category} (${id})`, file: path, ...lines });
  }
}
