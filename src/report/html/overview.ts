// The top of the page, with the verdict, the coverage and the cost; and the Run tab.

import { counted, formatTime, formatTokens } from "../../base/format.ts";
import { SEVERITIES } from "../../findings/finding.ts";
import { type GatePolicy, gate, incompleteReasons } from "../../result/gate.ts";
import type { ProjectSummary, Review } from "../../result/review.ts";
import { describeCost } from "../cost.ts";
import { tally } from "./document.ts";
import { type Content, html, type Markup, prose } from "./markup.ts";

export interface Verdict {
  tone: "good" | "bad" | "unsure" | "idle";
  title: string;
  sentences: string[];
  /** Markdown. */
  dismissalHint?: string;
}

export function verdictOf(review: Review, policy: GatePolicy): Verdict {
  const { exitCode, message, dismissalHint } = gate(review, policy);
  const open = review.comments.filter(({ dismissed }) => !dismissed).length;
  const found = open > 0 ? counted(open, "finding") : "no findings";
  const explanation = { sentences: [...new Set([review.message, message])], dismissalHint };
  if (exitCode === 2) return { ...explanation, tone: "bad", title: "Failed: configuration error" };
  if (review.status === "skipped" && exitCode === 0) return { ...explanation, tone: "idle", title: "Skipped" };
  if (incompleteReasons(review).length > 0) {
    const [tone, word] =
      exitCode === 0 ? (["unsure", "Incomplete"] as const) : (["bad", "Failed, incomplete"] as const);
    return { ...explanation, tone, title: `${word}: ${found} so far` };
  }
  if (exitCode !== 0) return { ...explanation, tone: "bad", title: `Failed: ${found}` };
  return { ...explanation, tone: open > 0 && !policy.failOn ? "unsure" : "good", title: `Passed: ${found}` };
}

export function overview(review: Review, { tone, title, sentences, dismissalHint }: Verdict): Markup {
  const { summary, manifest, project_summary } = review;
  const open = review.comments.filter(({ dismissed }) => !dismissed).map(({ severity }) => severity);
  const dismissed = review.comments.length - open.length;
  const severities = tally(open, SEVERITIES);
  const outcomes = tally(
    review.files.map(({ outcome }) => outcome),
    ["reviewed", "cached", "unfinished", "excluded"],
  );
  const due = outcomes.filter(([outcome]) => outcome !== "excluded");
  const done = sum(due.filter(([outcome]) => outcome !== "unfinished"));
  const budget = manifest.max_tokens_budget;
  const spent = [
    `${formatTokens(summary.input_tokens)} in`,
    `${formatTokens(summary.output_tokens)} out`,
    formatTime(summary.elapsed_ms),
    describeCost(summary),
  ].filter(Boolean);
  return html`<section class="verdict ${tone}">
      <h1>${title}</h1>
      ${sentences.map((sentence) => html`<p>${sentence}</p>`)}${dismissalHint && prose(dismissalHint)}
    </section>
    <dl class="tiles">${[
      project_summary?.score !== undefined && scoreTile(project_summary, project_summary.score),
      tile(
        "Findings",
        open.length,
        "",
        meter(severities),
        describeCounts([...severities, ["dismissed", dismissed]]) || "None",
      ),
      tile("Coverage", done, `of ${counted(sum(due), "file")}`, meter(due), describeCounts(outcomes) || "No files"),
      tile(
        "Tokens",
        formatTokens(summary.total_tokens),
        budget > 0 ? `of ${formatTokens(budget)}` : "with no budget",
        meter(budget > 0 ? [["spent", summary.total_tokens]] : [], budget),
        spent.join(" · "),
      ),
    ]}</dl>`;
}

function scoreTile({ lines_reviewed }: ProjectSummary, score: number): Markup {
  const tone = score >= 90 ? "good" : score >= 50 ? "unsure" : "bad";
  return tile("Score", score, "of 100", meter([[tone, score]], 100), `${counted(lines_reviewed, "line")} reviewed`);
}

function tile(name: string, figure: Content, unit: Content, bar: Markup, note: string): Markup {
  return html`<div><dt>${name}</dt><dd><b>${figure}</b> ${unit}${bar}<small>${note}</small></dd></div>`;
}

/** Each part's name is its class. */
function meter(parts: readonly [string, number][], whole = 0): Markup {
  const percent = (amount: number): string => `${((100 * amount) / Math.max(whole, sum(parts), 1)).toFixed(2)}%`;
  const bars = parts.map(
    ([name, amount], index) =>
      html`<rect class="${name}" x="${percent(sum(parts.slice(0, index)))}" width="${percent(amount)}" height="100%"/>`,
  );
  return html`<svg class="meter" aria-hidden="true">${bars}</svg>`;
}

function describeCounts(counts: readonly [string, number][]): string {
  return counts.flatMap(([name, count]) => (count > 0 ? `${count}\u00a0${name}` : [])).join(" · ");
}

function sum(counts: readonly [string, number][]): number {
  return counts.reduce((total, [, count]) => total + count, 0);
}

// The Run tab: commits, digests and options.

type Fact = [name: string, value: unknown];

/** `6071311..4b6db26`, `workspace`, `scan of 4b6db26` */
export function targetOf({
  base_commit,
  head_commit,
  inputs,
}: Pick<Review["manifest"], "base_commit" | "head_commit" | "inputs">): string {
  const [base, head] = [base_commit?.slice(0, 7), head_commit?.slice(0, 7)];
  const mode = inputs?.target?.mode;
  if (mode === "workspace") return "workspace";
  if (mode === "scan") return head ? `scan of ${head}` : "scan";
  return (mode === "commit" ? [head] : [base, head]).filter(Boolean).join("..");
}

/** `2026-01-02 03:04 UTC` */
export function timeOf(timestamp: string): Markup {
  return html`<time datetime="${timestamp}">${timestamp.slice(0, 16).replace("T", " ")} UTC</time>`;
}

export function runFacts({ manifest, session_id, status, reason, carried }: Review): Markup {
  const options = Object.entries(manifest.inputs?.options ?? {});
  return html`<div class="columns">${[
    facts("Run", [
      ["Status", reason ? `${status} (${reason})` : status],
      ["Session", session_id],
      ["Time", manifest.timestamp],
      ["Model", manifest.model],
      ["Protocol", manifest.inputs?.protocol],
      ["Release", manifest.tool_version],
      ["Base commit", manifest.base_commit],
      ["Head commit", manifest.head_commit],
      ["Source digest", manifest.source_artifact_sha256],
      ["Rules digest", manifest.rule_config_sha256],
      ["Runtime digest", manifest.runtime_config_sha256],
      ["Carried", carried && `${counted(carried.length, "earlier finding")} that this change leaves alone`],
    ]),
    facts(
      "Options",
      options.map(([key, value]) => [
        key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
        optionText(key, value),
      ]),
    ),
  ]}</div>`;
}

function optionText(key: string, value: unknown): string {
  if (typeof value === "number" && /Timeout$|^timeBudget$/.test(key)) return `${value / 1000}s`;
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function facts(title: string, all: readonly Fact[]): Markup {
  const rows = all.map(([name, value]) => !!value && html`<dt>${name}</dt><dd>${String(value)}</dd>`);
  return html`<div class="box"><h3>${title}</h3><dl class="pairs">${rows}</dl></div>`;
}
