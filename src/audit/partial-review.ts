// Builds a review from an unfinished log. Its findings are the agents' drafts: not verified, merged or given ids.

import { counted } from "../base/format.ts";
import type { Draft, Finding } from "../findings/finding.ts";
import { addUsage, NO_USAGE, totalTokens } from "../model/tokens.ts";
import { MANIFEST_VERSION } from "../result/build.ts";
import type { FileOutcome, Review } from "../result/review.ts";
import { RESULT_VERSION } from "../result/review.ts";
import type { Log, UnitLog } from "./read-log.ts";

export function partialReview({ start, units: byId, lastMs }: Log): Review {
  const units = [...byId.values()];
  const usage = units.reduce((sum, unit) => addUsage(sum, unit.usage), NO_USAGE);
  const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
  const comments = drafts.filter(({ dropped }) => !dropped);
  const files = filesOf(units);
  const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
  return {
    schema_version: RESULT_VERSION,
    status: "partial",
    message: `The review is still running, or never ended. This is what its agents found in ${counted(reviewed, "file")}, before the verifier, duplicates, dismissals and min-severity apply.`,
    session_id: start.session_id,
    llm: { model: start.basis.model },
    repository: start.repository,
    change_number: start.change_number,
    summary: {
      files_reviewed: reviewed,
      comments: comments.length,
      total_tokens: totalTokens(usage),
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_tokens: usage.cacheRead,
      cache_write_tokens: usage.cacheWrite,
      elapsed_ms: lastMs,
    },
    comments,
    dropped: drafts.flatMap((draft) => (draft.dropped ? { ...draft, reason: draft.dropped } : [])),
    files,
    warnings: units.flatMap(({ end }) => end?.result.warnings ?? []),
    manifest: {
      ...start.basis,
      schema_version: MANIFEST_VERSION,
      status: "partial",
      max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
      actual_tokens_used: totalTokens(usage),
      subtask_count: units.length,
      comment_count: comments.length,
      timestamp: start.time,
      files,
    },
  };
}

function findingOf(draft: Draft, unit: string): Finding & Draft {
  return { ...draft, id: "", fingerprint: "", unit, rule: "" };
}

/** A file is reviewed only if each of its units finished. */
function filesOf(units: readonly UnitLog[]): FileOutcome[] {
  const files = new Map<string, FileOutcome>();
  for (const { paths, end } of units) {
    const detail = end ? end.halt?.message : "The log ends before its review does.";
    for (const path of paths) {
      const { outcome, models } = files.get(path) ?? {};
      if (detail) files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
      else if (outcome !== "unfinished") {
        const model = end?.result.model;
        files.set(path, { path, outcome: "reviewed", models: model ? [...new Set(models).add(model)] : undefined });
      }
    }
  }
  return [...files.values()];
}
