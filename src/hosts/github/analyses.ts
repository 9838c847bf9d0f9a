// Our earlier analyses of a ref, read back from code scanning.
import type { Log, Result } from "sarif";
import type { StoredFinding } from "../../history/previous.ts";
import { TOOL_NAME } from "../../report/sarif.ts";
import { findingOfResult } from "../../report/sarif-result.ts";
import type { Review } from "../../result/review.ts";
import { needsAnotherTry } from "../checkpoint.ts";
import { alertedResults, isOurs, type Series } from "./alerts.ts";
import { type Hub, statusOf } from "./api.ts";

/** Enough to find the last analysis before a few force pushes. */
const MAX_COMMITS = 5;
const UNFINISHED = /\+unfinished\.([\da-f]{40,64})$/;

export interface Analysed extends Series {
  id: number;
  commit: string;
  results: number;
  /** Where its review started, if that left files which another try may finish. */
  unfinishedSince?: string;
}

/** The tool's version is the one free text that a list of analyses has, so its build metadata tells of a partial review. */
export function versionOf(review: Review, unreviewedSince?: string): string {
  // A scan has no base. Until one is complete, it passes on the commits that were due before it.
  const { tool_version: version, base_commit: base = unreviewedSince } = review.manifest;
  return base && needsAnotherTry(review) ? `${version}+unfinished.${base}` : version;
}

/** The newest analysis of each of the last few commits, newest first. */
export async function listAnalyses({ api, at }: Hub, { ref, reviewId }: Series): Promise<Analysed[]> {
  const found = new Map<string, Analysed>();
  const query = { ...at, ref, tool_name: TOOL_NAME, per_page: 100 };
  try {
    for await (const { data } of api.paginate.iterator(api.rest.codeScanning.listRecentAnalyses, query)) {
      for (const { id, commit_sha: commit, category, error, results_count: results, tool } of data) {
        if (!isOurs(category, reviewId) || error || found.has(commit)) continue;
        const unfinishedSince = UNFINISHED.exec(tool.version ?? "")?.[1];
        found.set(commit, { ref, reviewId, id, commit, results, unfinishedSince });
      }
      if (found.size >= MAX_COMMITS) break;
    }
  } catch (error) {
    // That is how GitHub says that there is none.
    if (statusOf(error) !== 404 || found.size > 0) throw error;
  }
  return [...found.values()].slice(0, MAX_COMMITS);
}

/** For some minutes after an upload, its download is an empty object. The alerts are there at once. */
export async function findingsOf(hub: Hub, analysed: Analysed): Promise<StoredFinding[]> {
  const { id, commit, results: expected } = analysed;
  if (expected === 0) return [];
  const results = (await download(hub, id)) ?? (await alertedResults(hub, analysed, commit, expected));
  return results.map((result) => ({ ...findingOfResult(result), commit }));
}

async function download({ api, at }: Hub, id: number): Promise<Result[] | undefined> {
  const headers = { accept: "application/sarif+json" };
  const response = await api.rest.codeScanning.getAnalysis({ ...at, analysis_id: id, headers });
  // Octokit parses only the media types that it knows, and hands over the rest as text or bytes.
  const data: unknown = response.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : response.data;
  const { runs } = (typeof data === "string" ? JSON.parse(data) : data) as Partial<Log>;
  return runs?.flatMap(({ results = [] }) => results);
}
