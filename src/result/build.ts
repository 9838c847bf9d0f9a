import type { UnitResult } from "../agent/agent.ts";
import type { Warning } from "../base/errors.ts";
import { FatalProviderError, type Halt } from "../base/errors.ts";
import { counted } from "../base/format.ts";
import type { Search } from "../findings/credentials.ts";
import { type AttributedDraft, isAtLeast } from "../findings/finding.ts";
import { belowMinimum, reconcile } from "../history/reconcile.ts";
import type { Usage } from "../model/model.ts";
import { costOf, totalTokens } from "../model/tokens.ts";
import type { Args } from "../options/args.ts";
import type { JobInput } from "../review/job.ts";
import type { Outline } from "../review/plan.ts";
import { selectionOf } from "../select/shards.ts";
import { afterScan, previousCoverage } from "./coverage.ts";
import { contentWarnings, fileOutcomes, type ReviewStatus, statusOf } from "./outcomes.ts";
import { projectSummary } from "./project-summary.ts";
import { type FileOutcome, type Manifest, RESULT_VERSION, type Review, type ReviewInputs } from "./review.ts";

export const UNREPORTED = "usage_unreported";

export interface Run extends Search {
  args: Args;
  job: Pick<JobInput, "target" | "earlier" | "repository" | "changeNumber">;
  basis: ReviewInputs;
  stats: RunStats;
  /** Unset when `halt` came before the change was known. */
  scope?: Outline;
  halt?: Halt;
  results: readonly UnitResult[];
  /** For a merge: the ids of earlier findings that the agents were not told of. */
  unheard?: ReadonlySet<string>;
  /** For a merge: why it cannot be complete, whatever became of the files. */
  gap?: string;
}

/** Turns what a run gathered into its `Review`. Nothing here needs git or the model, so it works after a deadline. */
export function buildReview(run: Run): Review {
  const { args, job, basis, stats, scope, halt, results } = run;
  const { skip } = basis.inputs;

  const files = fileOutcomes(scope ? selectionOf(scope) : [], results, skip, run.unsearched);
  const scanned = job.target.mode === "scan" ? (scope?.selection.map(({ change }) => change) ?? []) : undefined;
  const previous = previousCoverage(run);
  const { findings, carried, dropped } = reconcile(
    draftsOf(run),
    scanned ? afterScan(previous, files, scanned) : previous,
  );
  const standing: ReviewStatus = halt
    ? { status: "failed", reason: halt.reason, message: halt.message }
    : statusOf(files, findings.length, skip, run.gap);
  const { usage } = stats;
  const count = (outcome: FileOutcome["outcome"]): number => files.filter((file) => file.outcome === outcome).length;
  const review = {
    schema_version: RESULT_VERSION,
    ...standing,
    configuration_error: results.find((result) => result.halt instanceof FatalProviderError)?.halt?.message,
    session_id: stats.id,
    llm: { model: basis.model },
    repository: job.repository,
    change_number: job.changeNumber,
    summary: {
      files_reviewed: count("reviewed") + count("cached"),
      files_cached: count("cached") || undefined,
      comments: findings.length,
      total_tokens: totalTokens(usage),
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_tokens: usage.cacheRead,
      cache_write_tokens: usage.cacheWrite,
      elapsed_ms: stats.elapsedMs,
      cost: args.llmPrice && costOf(usage, args.llmPrice),
    },
    comments: findings,
    carried: carried.length > 0 ? carried : undefined,
    dropped,
    files,
    warnings: warningsOf(run),
    project_summary: scanned && projectSummary(files, findings, scanned),
  };
  return { ...review, manifest: manifestOf(review, run) };
}

function draftsOf({ args, scope, results, credentials }: Run): AttributedDraft[] {
  const judged = results.flatMap(({ unit, drafts }) =>
    drafts.map((draft) => ({ ...draft, unit: unit.id, rule: scope?.rules.ruleFor(draft.path).name ?? "" })),
  );
  return [...credentials, ...judged].map((draft) =>
    draft.dropped || isAtLeast(draft.severity, args.minSeverity)
      ? draft
      : { ...draft, dropped: belowMinimum(args.minSeverity) },
  );
}

function warningsOf({ stats, scope, results }: Run): Warning[] {
  const calls = stats.unreportedCalls;
  const message = `The provider reported no usage for ${counted(calls, "call")}; the token figures count the most that this can have cost.`;
  const all = [
    ...(scope?.rules.warnings ?? []),
    ...contentWarnings(scope?.selection ?? []),
    ...results.flatMap((result) => result.warnings),
    ...(calls > 0 ? [{ type: UNREPORTED, message }] : []),
  ];
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

export const MANIFEST_VERSION = 1;

export function manifestOf(review: Omit<Review, "manifest">, { args, basis, scope, stats }: Run): Manifest {
  const { inputs, ...digests } = basis;
  return {
    schema_version: MANIFEST_VERSION,
    ...digests,
    status: review.status,
    max_tokens_budget: args.tokenBudget,
    actual_tokens_used: review.summary.total_tokens,
    subtask_count: scope?.share.length ?? 0,
    comment_count: review.comments.length,
    timestamp: stats.time,
    files: review.files,
    inputs,
  };
}

/** What a session has come to so far. */
export interface RunStats {
  id: string;
  time: string;
  elapsedMs: number;
  usage: Usage;
  /** Calls whose cost the provider never reported. */
  unreportedCalls: number;
}
