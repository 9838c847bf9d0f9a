// One finding, file or warning in a Markdown report.

import type { Warning } from "../base/errors.ts";
import type { DroppedFinding, Finding } from "../findings/finding.ts";
import type { FileOutcome } from "../result/review.ts";
import { escapeCode, escapeCodeBlock, escapeLine, escapeMarkdown } from "./escape-markdown.ts";
import { caveatsOf, describeExclusion } from "./labels.ts";

export const MAX_NAMED_FILES = 3;

export function findingEntry(finding: Finding, url: string | undefined): string {
  return [`#### ${labelsOf(finding, url)}`, escapeMarkdown(finding.content), codeOf(finding)]
    .filter(Boolean)
    .join("\n\n");
}

/** For a finding that is shown in full elsewhere. */
export function briefEntry(finding: Finding, url: string | undefined): string {
  // On one line and after a colon, the text can only be a paragraph.
  return `- ${labelsOf(finding, url)}${escapeMarkdown(`: ${finding.content.replace(/\s+/g, " ")}`)}`;
}

function labelsOf(finding: Finding, url: string | undefined): string {
  const labels = [
    // A deleted file has no page at the head.
    escapeCode(placeOf(finding), isOnDeletedCode(finding) ? undefined : url),
    finding.category,
    finding.removed ? "about removed code" : finding.start_line === 0 && "no line found",
    ...caveatsOf(finding),
    escapeCode(finding.id),
  ];
  return labels.filter(Boolean).join(" · ");
}

function isOnDeletedCode({ removed, start_line }: Finding): boolean {
  return removed === true && start_line === 0;
}

function codeOf({ existing_code, suggestion_code }: Finding): string {
  if (suggestion_code === undefined) return existing_code && escapeCodeBlock(existing_code);
  const marked = (marker: string, code: string): string[] =>
    code ? code.split("\n").map((line) => marker + line) : [];
  return escapeCodeBlock([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}

function placeOf({ path, start_line, end_line }: Finding): string {
  if (start_line === 0) return path;
  return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}

export function fileEntry({ path, reason, detail }: FileOutcome): string {
  return `- ${escapeCode(path)}: ${escapeLine([reason, detail].filter(Boolean).join(". "))}`;
}

export function excludedEntry(file: FileOutcome): string {
  return `- ${escapeCode(file.path)}: ${escapeLine(describeExclusion(file))}`;
}

/** One reason to leave files out, with the first few of them. */
export function exclusionGroupEntry([reason, paths]: [string, string[]]): string {
  const named = paths.slice(0, MAX_NAMED_FILES).map((path) => escapeCode(path));
  const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
  return `- ${escapeLine(reason)}: ${named.join(", ")}${more}`;
}

export function warningEntry({ file, message }: Warning): string {
  return `- ${file ? `${escapeCode(file)}: ` : ""}${escapeLine(message)}`;
}

export function dismissedEntry({ dismissed, ...finding }: Finding): string[] {
  if (!dismissed) return [];
  const what = `${escapeCode(placeOf(finding))} ${escapeCode(finding.id)} ${escapeLine(finding.content)}`;
  return [`- ${what} **Dismissed by ${escapeCode(dismissed.by)}:** ${escapeLine(dismissed.reason)}`];
}

export function droppedEntry(finding: DroppedFinding): string {
  return `- ${escapeCode(placeOf(finding))} ${escapeLine(finding.content)} **Dropped:** ${escapeLine(finding.reason)}`;
}
