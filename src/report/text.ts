import { oneLine } from "../base/escape.ts";
import { counted, formatCost, formatTime, formatTokens } from "../base/format.ts";
import { bySeverity, SEVERITIES } from "../findings/finding.ts";
import { incompleteReasons } from "../result/gate.ts";
import type { FileOutcome, Review } from "../result/review.ts";
import { exclusionGroups, pathsBy } from "./labels.ts";
import { describePaths } from "./progress.ts";
import { wordSummary } from "./project-summary.ts";
import { type Block, capped, joined, type Page, pageOf, type TextOptions, warningsBlock, wrapped } from "./terminal.ts";
import { findingBlock, SEVERITY_COLOURS } from "./text-finding.ts";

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
