// Uploads analyses to code scanning, and reads our earlier ones back.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Log, Result } from "sarif";
import { messageOf } from "../../base/errors.ts";
import type { StoredFinding } from "../../history/previous.ts";
import { type SarifOptions, TOOL_NAME, toSarif } from "../../report/sarif.ts";
import { findingOfResult } from "../../report/sarif-result.ts";
import type { Review } from "../../result/review.ts";
import { needsRetry } from "../checkpoint.ts";
import type { RefTip } from "../host.ts";
import { type AnalysisKey, alertedResults, isOwnCategory } from "./alerts.ts";
import { explainError, type GitHubClient, statusOf } from "./api.ts";
import { log } from "./runner.ts";

/** Only the message distinguishes this 403 from a missing permission. */
const DISABLED = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
/** Enough to find the last analysis before a few force pushes. */
const MAX_COMMITS = 5;
const UNFINISHED = /\+unfinished\.([\da-f]{40,64})$/;
const POLL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30];
const REQUIREMENT = { permission: "security-events: write", optOut: "upload-sarif: false" };

/** Runs calls to code scanning. Returns "off" if it is disabled, and adds a hint to any other error. */
export async function withCodeScanning<T>(client: GitHubClient, calls: () => Promise<T>): Promise<T | "off"> {
  try {
    return await calls();
  } catch (error) {
    if (DISABLED.test(messageOf(error))) return "off";
    throw new Error(explainError(error, client, REQUIREMENT));
  }
}

/** Returns the upload's id. */
export async function uploadSarif(
  { octokit, repo }: GitHubClient,
  { ref, commit }: RefTip,
  review: Review,
  options: SarifOptions,
  unreviewedSince?: string,
): Promise<string | undefined> {
  const sarif = toSarif(review, options);
  // GitHub discards a run whose `invocations` report a failure. A partial review is safe to upload, because it repeats
  // the previous findings of the files that it did not finish.
  const runs = sarif.runs.map(({ invocations: _, tool, ...run }) => ({
    ...run,
    tool: { driver: { ...tool.driver, semanticVersion: versionOf(review, unreviewedSince) } },
  }));
  const packed = gzipSync(JSON.stringify({ ...sarif, runs })).toString("base64");
  const { data } = await octokit.rest.codeScanning.uploadSarif({ ...repo, commit_sha: commit, ref, sarif: packed });
  log.info(`Uploaded the findings to code scanning, for ${ref}.`);
  return data.id;
}

/** GitHub accepts an upload before it has read it, and may still reject it. */
export async function awaitProcessing({ octokit, repo }: GitHubClient, id: string): Promise<void> {
  for (const seconds of POLL_SECONDS) {
    await sleep(seconds * 1000);
    const response = await octokit.rest.codeScanning.getSarif({ ...repo, sarif_id: id }).catch((error) => {
      // An upload can be unknown for a moment.
      if (statusOf(error) !== 404) throw error;
    });
    const { processing_status: status, errors } = response?.data ?? {};
    if (status === "failed") throw new Error(`GitHub rejected the file: ${errors?.join("; ")}.`);
    if (status === "complete") return log.info("Code scanning has processed the findings.");
  }
  log.info("Code scanning is still processing the findings. Its alerts will appear when it is done.");
}

export interface Analysis extends AnalysisKey {
  id: number;
  commit: string;
  results: number;
  /** The commit where its review started, if that review left files which a retry may finish. */
  unfinishedSince?: string;
}

/** Marks a partial review as `1.2.3+unfinished.<base>`. The version is the only free text in a list of analyses. */
function versionOf(review: Review, unreviewedSince?: string): string {
  // A scan has no base commit, so a partial one keeps the start of the commits that were already unreviewed.
  const { tool_version: version, base_commit: base = unreviewedSince } = review.manifest;
  return base && needsRetry(review) ? `${version}+unfinished.${base}` : version;
}

/** The newest analysis of each of the last few commits, newest first. */
export async function listAnalyses(
  { octokit, repo }: GitHubClient,
  { ref, reviewId }: AnalysisKey,
): Promise<Analysis[]> {
  const found = new Map<string, Analysis>();
  const query = { ...repo, ref, tool_name: TOOL_NAME, per_page: 100 };
  try {
    for await (const { data } of octokit.paginate.iterator(octokit.rest.codeScanning.listRecentAnalyses, query)) {
      for (const { id, commit_sha: commit, category, error, results_count: results, tool } of data) {
        if (!isOwnCategory(category, reviewId) || error || found.has(commit)) continue;
        const unfinishedSince = UNFINISHED.exec(tool.version ?? "")?.[1];
        found.set(commit, { ref, reviewId, id, commit, results, unfinishedSince });
      }
      if (found.size >= MAX_COMMITS) break;
    }
  } catch (error) {
    // GitHub answers 404 if there is no analysis.
    if (statusOf(error) !== 404 || found.size > 0) throw error;
  }
  return [...found.values()].slice(0, MAX_COMMITS);
}

/** For some minutes after an upload its download is empty, so the findings then come from the alerts. */
export async function readFindings(client: GitHubClient, analysis: Analysis): Promise<StoredFinding[]> {
  const { id, commit, results: expected } = analysis;
  if (expected === 0) return [];
  const results = (await download(client, id)) ?? (await alertedResults(client, analysis, commit, expected));
  return results.map((result) => ({ ...findingOfResult(result), commit }));
}

async function download({ octokit, repo }: GitHubClient, id: number): Promise<Result[] | undefined> {
  const headers = { accept: "application/sarif+json" };
  const response = await octokit.rest.codeScanning.getAnalysis({ ...repo, analysis_id: id, headers });
  // Octokit parses only the media types that it knows, and hands over the rest as text or bytes.
  const data: unknown = response.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : response.data;
  const { runs } = (typeof data === "string" ? JSON.parse(data) : data) as Partial<Log>;
  return runs?.flatMap(({ results = [] }) => results);
}
