import { oneLine } from "../base/escape.ts";
import { counted, formatCost, formatTime, formatTokens } from "../base/format.ts";
import { bySeverity, type Finding, SEVERITIES, type Severity } from "../findings/finding.ts";
import { incompleteReasons } from "../result/gate.ts";
import type { FileOutcome, Review } from "../result/review.ts";
import { caveatsOf, exclusionGroups, pathsBy, wordSummary } from "./labels.ts";
import { describePaths } from "./progress.ts";
import { type Block, capped, joined, type Page, pageOf, type TextOptions, warningsBlock, wrapped } from "./terminal.ts";

const MAX_FILES = 5;
const MAX_CAUSES = 8;

/** The review for a terminal, worst finding first and the outcome last. Safe in any log, colours apart. */
export function toText(review: Review, options: TextOptions): string {
  const page = pageOf(options);
  const findings = bySeverity(review.comments);
  const blocks = [
    ...findings.map((finding) => findingBlock(finding, page)),
    unfinishedBlock(review.files, page),
    excludedBlock(review.files, page),
    warningsBlock(review.warnings, page),
    summaryBlock(review, page),
    closingBlock(review, page),
  ];
  return `${joined(blocks).join("\n")}\n`;
}

function unfinishedBlock(files: readonly FileOutcome[], page: Page): Block {
  const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
  if (unfinished.length === 0) return [];
  const causes = pathsBy(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
  return [
    page.ink.bold(page.ink.red(`Not reviewed to the end: ${counted(unfinished.length, "file")}`)),
    ...capped(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
      ...wrapped(cause, page, "  "),
      ...capped(paths, MAX_FILES, "    ", (path) => [`    ${oneLine(path)}`]),
    ]),
  ];
}

function excludedBlock(files: readonly FileOutcome[], page: Page): Block {
  const excluded = files.filter(({ outcome }) => outcome === "excluded");
  if (excluded.length === 0) return [];
  const lines = exclusionGroups(excluded).flatMap(([reason, paths]) =>
    wrapped(`${reason}: ${describePaths(paths)}`, page, "  "),
  );
  return [page.ink.bold(`Excluded: ${counted(excluded.length, "file")}`), ...lines.map(page.ink.dim)];
}

function summaryBlock({ project_summary }: Review, page: Page): Block {
  const summary = wordSummary(project_summary);
  if (!summary) return [];
  const hotspots = summary.hotspots.map(({ path, weight }) => `    ${oneLine(path)}  ${page.ink.dim(weight)}`);
  return [
    page.ink.bold(summary.title),
    ...summary.sentences.flatMap((sentence) => wrapped(sentence, page, "  ")),
    ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
  ];
}

function closingBlock(review: Review, page: Page): Block {
  const { ink } = page;
  const dropped = review.dropped.length;
  const note = `${counted(dropped, "more finding")} dropped; the JSON report has the reasons.`;
  return [
    ink.dim("─".repeat(page.width)),
    ...headline(review, page),
    ...(review.status === "complete" ? [] : wrapped(review.message, page)),
    ...(dropped > 0 ? wrapped(note, page).map(ink.dim) : []),
    ...wrapped(spending(review), page).map(ink.dim),
  ];
}

function headline(review: Review, { ink }: Page): Block {
  const { comments, files, summary } = review;
  const open = comments.filter(({ dismissed }) => !dismissed);
  const counts = [
    ...SEVERITIES.flatMap((severity) => {
      const count = open.filter((finding) => finding.severity === severity).length;
      return count > 0 ? [ink[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
    }),
    ...(open.length < comments.length ? [ink.dim(`${comments.length - open.length} dismissed`)] : []),
  ].join(", ");
  const found = counted(comments.length, "finding");
  const reviewed = counted(summary.files_reviewed, "file");

  if (incompleteReasons(review).length > 0) {
    const due = files.filter(({ outcome }) => outcome !== "excluded").length;
    const state = ink.bold(ink.red(`✖ Incomplete: ${summary.files_reviewed} of ${counted(due, "file")} reviewed.`));
    return counts ? [state, `${ink.bold(`${found} so far:`)} ${counts}`] : [state];
  }
  if (counts) return [`${ink.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
  return review.status === "skipped" ? [] : [ink.bold(ink.green(`✔ ${reviewed} reviewed, no findings.`))];
}

function spending({ summary, llm }: Review): string {
  const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
  const cached = cache_read_tokens > 0 ? ` with ${formatTokens(cache_read_tokens)} cached` : "";
  const split = ` (${formatTokens(input_tokens)} in${cached}, ${formatTokens(output_tokens)} out)`;
  const parts = [
    llm.model,
    summary.files_cached && `${counted(summary.files_cached, "file")} from the cache`,
    `${formatTokens(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
    cost !== undefined && `cost ${formatCost(cost)}`,
    formatTime(elapsed_ms),
  ];
  return parts.filter(Boolean).join(" · ");
}

// One finding in a terminal: heading, message, code frame and suggestion.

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
