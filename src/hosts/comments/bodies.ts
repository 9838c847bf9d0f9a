// The text of our comments. Whatever comes from a model, a change or a person is made inert on its way in.

import { printable } from "../../base/escape.ts";
import type { Finding } from "../../findings/finding.ts";
import { escapeCode, escapeCodeBlock, escapeLine, escapeMarkdown } from "../../report/escape-markdown.ts";
import { caveatsOf } from "../../report/labels.ts";
import type { Fate } from "./plan.ts";
import type { Anchor, CommentFormat } from "./service.ts";

const MAX_SUGGESTION = 10_000;

/** Without an anchor, as for a thread whose lines have moved on, a suggestion is only shown. */
export function threadText(finding: Finding, format: CommentFormat, anchor?: Anchor): string {
  const dismiss = `<sub>Not a defect? Reply \`/ocr dismiss ${finding.id} <reason>\` and run the check again.</sub>`;
  return blocks(heading(finding), escapeMarkdown(finding.content), suggestion(finding, format, anchor), dismiss);
}

export function closedText(finding: Finding, fate: Fate, commit: string): string {
  const was = blocks(heading(finding), escapeMarkdown(finding.content));
  return blocks(fateText(fate, commit), "<details>\n<summary>The finding</summary>", was, "</details>");
}

function fateText(fate: Fate, commit: string): string {
  switch (fate.closed) {
    case "fixed":
      return `**Fixed.** The review of ${commit.slice(0, 7)} no longer finds this.`;
    case "withdrawn":
      return `**Withdrawn.** ${escapeLine(fate.reason)}`;
    case "dismissed":
      return `**Dismissed** by ${escapeCode(fate.by)}: ${escapeLine(fate.reason)}`;
  }
}

function heading(finding: Finding): string {
  const { severity, category, removed, id } = finding;
  const labels = [`**${severity}**`, category, removed && "about removed code", ...caveatsOf(finding), escapeCode(id)];
  return labels.filter(Boolean).join(" · ");
}

/** One click commits these bytes, so they go in unchanged or not as a suggestion at all. */
function suggestion(finding: Finding, format: CommentFormat, anchor?: Anchor): string | undefined {
  const { suggestion_code: code, start_line, end_line } = finding;
  if (code === undefined) return undefined;
  const exact = anchor?.start.newLine === start_line && anchor.end.newLine === end_line;
  const plain = printable(code) === code && code.length <= MAX_SUGGESTION;
  const info = exact && plain ? format.suggestionFence(anchor, code) : undefined;
  if (!info) return blocks("Suggested code:", escapeCodeBlock(code));
  const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${info}\n${code}\n${fence}`;
}

export function blocks(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
