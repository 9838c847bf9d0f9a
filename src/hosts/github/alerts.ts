// Our code scanning alerts on a ref: their findings, and who dismissed them.
import type { Result } from "sarif";
import type { Dismissal, StoredFinding } from "../../history/previous.ts";
import { TOOL_NAME, uriOf } from "../../report/sarif.ts";
import { findingOfResult, readMessage } from "../../report/sarif-result.ts";
import { type GitHubClient, hasWriteAccess } from "./api.ts";

/** Selects the analyses and alerts of one `review-id` on one ref. */
export interface AnalysisKey {
  ref: string;
  reviewId: string;
}

export async function dismissedAlerts(client: GitHubClient, key: AnalysisKey): Promise<Dismissal[]> {
  const access = new Map<string, boolean>();
  const dismissals: Dismissal[] = [];
  for (const alert of await listAlerts(client, key, "dismissed")) {
    const { most_recent_instance: instance, dismissed_by: person, dismissed_reason, dismissed_comment } = alert;
    const { id, severity } = readMessage(instance.message?.text ?? "");
    if (!id || !person || person.type === "Bot") continue;
    if (!access.has(person.login)) access.set(person.login, await hasWriteAccess(client, person.login));
    const reason = [dismissed_reason, dismissed_comment].filter(Boolean).join(": ");
    if (access.get(person.login)) dismissals.push({ id, severity, by: person.login, reason, source: "alert" });
  }
  return dismissals;
}

/** Rebuilds the results of `commit` from its alerts. Throws if one is missing: the next upload would close it. */
export async function alertedResults(
  client: GitHubClient,
  key: AnalysisKey,
  commit: string,
  expected: number,
): Promise<Result[]> {
  const alerts = [...(await listAlerts(client, key, "open")), ...(await listAlerts(client, key, "dismissed"))];
  const own = alerts.filter(({ most_recent_instance: { commit_sha } }) => commit_sha === commit);
  if (own.length < expected) throw new Error("GitHub is still preparing an earlier analysis");
  return own.map(resultOf);
}

/** The 100 most recently fixed alerts and all dismissed ones. Each counts as closed unless `commit` still has it. */
export async function closedAlerts(client: GitHubClient, key: AnalysisKey, commit: string): Promise<StoredFinding[]> {
  const { octokit, repo } = client;
  const query = { ...repo, ref: key.ref, tool_name: TOOL_NAME, per_page: 100 };
  const { data } = await octokit.rest.codeScanning.listAlertsForRepo({ ...query, state: "fixed", sort: "updated" });
  const fixed = data.filter(({ most_recent_instance: { category } }) => isOwnCategory(category, key.reviewId));
  return [...fixed.reverse(), ...(await listAlerts(client, key, "dismissed"))]
    .map(resultOf)
    .filter(({ message }) => readMessage(message.text ?? "").hash)
    .map((result) => ({ ...findingOfResult(result), commit, closed: true }));
}

type Alert = Awaited<ReturnType<typeof listAlerts>>[number];

function resultOf({ rule, most_recent_instance: { message, location = {} } }: Alert): Result {
  const region = { startLine: location.start_line, endLine: location.end_line };
  return {
    ruleId: rule.id ?? undefined,
    message: { text: message?.text },
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(location.path ?? "") }, region } }],
  };
}

export function isOwnCategory(category: string | undefined, reviewId: string): boolean {
  return category?.replace(/\/$/, "") === reviewId;
}

async function listAlerts(
  { octokit, repo }: GitHubClient,
  { ref, reviewId }: AnalysisKey,
  state: "open" | "dismissed",
) {
  const query = { ...repo, ref, tool_name: TOOL_NAME, state, per_page: 100 };
  const alerts = await octokit.paginate(octokit.rest.codeScanning.listAlertsForRepo, query);
  return alerts.filter(({ most_recent_instance: { category } }) => isOwnCategory(category, reviewId));
}
