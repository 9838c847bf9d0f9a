// One finding in a terminal: heading, message, code frame and suggestion.

import { oneLine } from "../base/escape.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { caveatsOf } from "./labels.ts";
import { type Block, capped, joined, type Page, wrapped } from "./terminal.ts";

export const SEVERITY_COLOURS = {
  critical: "magenta",
  high: "red",
  medium: "yellow",
  low: "cyan",
} as const satisfies Record<Severity, string>;

const MAX_LINES = 16;
/** The lines that a finding is about may pass the page's edge, but a minified one must not fill the screen. */
const MAX_LINE_LENGTH = 300;

export function findingBlock(finding: Finding, page: Page): Block {
  const { existing_code, removed, start_line, dismissed } = finding;
  const code = linesOf(existing_code);
  return joined([
    [heading(finding, page), ...wrapped(finding.content, page, "  ")],
    dismissed ? wrapped(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, page, "  ").map(page.ink.dim) : [],
    removed ? quote("On code that this change removed:", code, "-", page) : [],
    start_line === 0 && !removed
      ? quote("It quotes code that could not be located:", code, "│", page)
      : frame(finding, page),
    suggestion(finding, page),
  ]);
}

function heading(finding: Finding, { ink }: Page): string {
  const { severity, path, start_line, end_line } = finding;
  const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
  const labels = [start_line === 0 && "on the file", finding.category, ...caveatsOf(finding), finding.id];
  const badge = ink.bold(ink[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
  return `${badge}  ${ink.bold(oneLine(path) + lines)}  ${ink.dim(oneLine(labels.filter(Boolean).join(" · ")))}`;
}

function quote(title: string, code: string[], mark: string, { ink }: Page): Block {
  if (code.length === 0) return [];
  const paint = mark === "-" ? ink.red : ink.reset;
  const lines = capped(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${clipped(line)}`)}`]);
  return [`  ${ink.dim(title)}`, ...lines];
}

function frame(finding: Finding, { ink, width }: Page): Block {
  const { start_line, end_line, removed, severity } = finding;
  const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
  const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
  const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
  return capped(numbered, MAX_LINES, "    ", ({ text, line }) => {
    const gutter = `${String(line).padStart(digits)} │`;
    if (removed || line < start_line || line > end_line) {
      return [`    ${ink.dim(`${gutter} ${clipped(text, width - digits - 7)}`.trimEnd())}`];
    }
    return [`  ${ink[SEVERITY_COLOURS[severity]](">")} ${gutter} ${clipped(text)}`.trimEnd()];
  });
}

/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding: Finding, { ink }: Page): Block {
  if (finding.suggestion_code === undefined) return [];
  const before = replacedLines(finding);
  const after = linesOf(finding.suggestion_code);
  while (before.length > 0 && before[0] === after[0]) for (const side of [before, after]) side.shift();
  while (before.length > 0 && before.at(-1) === after.at(-1)) for (const side of [before, after]) side.pop();

  const lines = dedented([...before, ...after]).map((line) => clipped(line));
  if (lines.length === 0) return [];
  return [
    `  ${ink.dim("Suggestion:")}`,
    ...capped(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${ink.red(`- ${line}`.trimEnd())}`]),
    ...lines.slice(before.length).map((line) => `  ${ink.green(`+ ${line}`.trimEnd())}`),
  ];
}

function replacedLines({ excerpt, start_line, end_line, removed, existing_code }: Finding): string[] {
  if (start_line === 0) return [];
  const lines = excerpt?.lines.slice(start_line - excerpt.start_line, end_line - excerpt.start_line + 1);
  if (lines?.length === end_line - start_line + 1) return lines;
  return removed ? [] : linesOf(existing_code);
}

function linesOf(code: string): string[] {
  return code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
}

function dedented(code: readonly string[]): string[] {
  const lines = code.map((line) => line.replaceAll("\t", "    ").trimEnd());
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}

function clipped(line: string, room: number = MAX_LINE_LENGTH): string {
  const characters = [...line];
  // The mark in front keeps a leading `::`, which is code here, from counting as the start of a line.
  return oneLine(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}
