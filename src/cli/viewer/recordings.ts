// The logs that the viewer offers. Only these are ever read: no part of a URL becomes a path.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Log, parseLog, type UnitLog } from "../../audit/read-log.ts";
import { sha256 } from "../../base/digest.ts";
import { counted } from "../../base/format.ts";
import type { Draft, Finding } from "../../findings/finding.ts";
import { addUsage, NO_USAGE, totalTokens } from "../../model/tokens.ts";
import { MANIFEST_VERSION } from "../../result/build.ts";
import { type FileOutcome, RESULT_VERSION, type Review } from "../../result/review.ts";

export interface Recording {
  /** Names it in a URL. */
  key: string;
  file: string;
  /** Its folder's name, which in the archive is the repository's. */
  folder: string;
  modifiedMs: number;
  size: number;
}

/** The archive holds a folder for each repository. */
const DEPTH = 2;
const SPACE = 0x20;

/** The logs at or just below `path`. A place that does not exist has none. */
export function findRecordings(path: string, depth = 0): Recording[] {
  try {
    const stats = statSync(path);
    if (stats.isDirectory())
      return depth < DEPTH ? readdirSync(path).flatMap((name) => findRecordings(join(path, name), depth + 1)) : [];
    if (!stats.isFile() || (depth > 0 && !path.endsWith(".jsonl"))) return [];
    const key = sha256(path).slice(0, 16);
    return [{ key, file: path, folder: basename(dirname(path)), modifiedMs: stats.mtimeMs, size: stats.size }];
  } catch {
    // Deleted meanwhile, or another user's.
    return [];
  }
}

/** Parses only a log's first and last line. Throws as `readLog` does. */
export function readFirstAndLast({ file }: Recording): Pick<Log, "start" | "end"> {
  const bytes = readFileSync(file);
  const isText = (byte: number): boolean => byte > SPACE;
  const firstEnd = bytes.indexOf("\n", Math.max(0, bytes.indexOf("{")));
  const lastStart = bytes.lastIndexOf("\n", bytes.findLastIndex(isText));
  const ends =
    firstEnd >= 0 && firstEnd < lastStart ? [bytes.subarray(0, firstEnd), bytes.subarray(lastStart)] : [bytes];
  return parseLog(new TextDecoder().decode(Buffer.concat(ends)), basename(file));
}

/** The review so far, from a log that has no end. Its findings are not yet deduplicated, filtered or given ids. */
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
    message: `The review is still running, or never ended. This is what its agents found in ${counted(reviewed, "file")}, before duplicates, dismissals and min-severity apply.`,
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
      if (detail) files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
      else if (!files.has(path)) files.set(path, { path, outcome: "reviewed" });
    }
  }
  return [...files.values()];
}
