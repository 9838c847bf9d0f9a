// Reading back from code scanning: our earlier analyses of a ref, and the alerts that people dismissed.
import type { Log } from "sarif";
import type { Dismissal } from "../findings/earlier.ts";
import type { Remembered } from "../findings/follow.ts";
import { TOOL_NAME } from "../report/sarif.ts";
import { findingOfResult, readMessage } from "../report/sarif-result.ts";
import { type Hub, hasWriteAccess, statusOf } from "./api.ts";

/** Enough to find the last analysis before a few force pushes. */
const MOST_COMMITS = 5;

export interface Series {
  ref: string;
  reviewId: string;
}

export interface Analysed {
  id: number;
  commit: string;
}

/** The newest analysis of each of the last few commits, newest first. */
export async function listAnalyses({ api, at }: Hub, { ref, reviewId }: Series): Promise<Analysed[]> {
  const found = new Map<string, Analysed>();
  const query = { ...at, ref, tool_name: TOOL_NAME, per_page: 100 };
  try {
    for await (const { data } of api.paginate.iterator(api.rest.codeScanning.listRecentAnalyses, query)) {
      for (const { id, commit_sha: commit, category, error } of data) {
        if (isOurs(category, reviewId) && !error && !found.has(commit)) found.set(commit, { id, commit });
      }
      if (found.size >= MOST_COMMITS) break;
    }
  } catch (error) {
    // That is how GitHub says that there is none.
    if (statusOf(error) !== 404 || found.size > 0) throw error;
  }
  return [...found.values()].slice(0, MOST_COMMITS);
}

export async function findingsOf({ api, at }: Hub, { id, commit }: Analysed): Promise<Remembered[]> {
  const headers = { accept: "application/sarif+json" };
  const response = await api.rest.codeScanning.getAnalysis({ ...at, analysis_id: id, headers });
  // Octokit parses only the media types that it knows, and hands over the rest as text or bytes.
  const data: unknown = response.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : response.data;
  const { runs } = (typeof data === "string" ? JSON.parse(data) : data) as Log;
  return runs.flatMap(({ results = [] }) => results.map((result) => ({ ...findingOfResult(result), commit })));
}

export async function dismissedAlerts(hub: Hub, { ref, reviewId }: Series): Promise<Dismissal[]> {
  const { api, at } = hub;
  const query = { ...at, ref, tool_name: TOOL_NAME, state: "dismissed" as const, per_page: 100 };
  const access = new Map<string, boolean>();
  const dismissals: Dismissal[] = [];
  for (const alert of await api.paginate(api.rest.codeScanning.listAlertsForRepo, query)) {
    const { most_recent_instance: instance, dismissed_by: person, dismissed_reason, dismissed_comment } = alert;
    const { id, severity } = readMessage(instance.message?.text ?? "");
    if (!id || !person || person.type === "Bot" || !isOurs(instance.category, reviewId)) continue;
    if (!access.has(person.login)) access.set(person.login, await hasWriteAccess(hub, person.login));
    const reason = [dismissed_reason, dismissed_comment].filter(Boolean).join(": ");
    if (access.get(person.login)) dismissals.push({ id, severity, by: person.login, reason, source: "alert" });
  }
  return dismissals;
}

function isOurs(category: string | undefined, reviewId: string): boolean {
  return category?.replace(/\/$/, "") === reviewId;
}
