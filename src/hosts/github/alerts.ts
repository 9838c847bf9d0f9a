// Our alerts on a ref: what they say, and which of them people dismissed.
import type { Result } from "sarif";
import type { Dismissal, StoredFinding } from "../../history/previous.ts";
import { TOOL_NAME, uriOf } from "../../report/sarif.ts";
import { findingOfResult, readMessage } from "../../report/sarif-result.ts";
import { type Hub, hasWriteAccess } from "./api.ts";

export interface Series {
  ref: string;
  reviewId: string;
}

export async function dismissedAlerts(hub: Hub, series: Series): Promise<Dismissal[]> {
  const access = new Map<string, boolean>();
  const dismissals: Dismissal[] = [];
  for (const alert of await listAlerts(hub, series, "dismissed")) {
    const { most_recent_instance: instance, dismissed_by: person, dismissed_reason, dismissed_comment } = alert;
    const { id, severity } = readMessage(instance.message?.text ?? "");
    if (!id || !person || person.type === "Bot") continue;
    if (!access.has(person.login)) access.set(person.login, await hasWriteAccess(hub, person.login));
    const reason = [dismissed_reason, dismissed_comment].filter(Boolean).join(": ");
    if (access.get(person.login)) dismissals.push({ id, severity, by: person.login, reason, source: "alert" });
  }
  return dismissals;
}

/** The results of the analysis of `commit`, rebuilt from its alerts. Throws if one is missing: an upload would close it. */
export async function alertedResults(hub: Hub, series: Series, commit: string, expected: number): Promise<Result[]> {
  const alerts = [...(await listAlerts(hub, series, "open")), ...(await listAlerts(hub, series, "dismissed"))];
  const own = alerts.filter(({ most_recent_instance: { commit_sha } }) => commit_sha === commit);
  if (own.length < expected) throw new Error("GitHub is still preparing an earlier analysis");
  return own.map(resultOf);
}

/**
 * The findings that the ref once had, which count as closed unless the analysis of `commit` still has them: those
 * that were fixed last, and all that people dismissed.
 */
export async function closedAlerts(hub: Hub, series: Series, commit: string): Promise<StoredFinding[]> {
  const { api, at } = hub;
  const query = { ...at, ref: series.ref, tool_name: TOOL_NAME, per_page: 100 };
  const { data } = await api.rest.codeScanning.listAlertsForRepo({ ...query, state: "fixed", sort: "updated" });
  const fixed = data.filter(({ most_recent_instance: { category } }) => isOurs(category, series.reviewId));
  return [...fixed.reverse(), ...(await listAlerts(hub, series, "dismissed"))]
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

export function isOurs(category: string | undefined, reviewId: string): boolean {
  return category?.replace(/\/$/, "") === reviewId;
}

async function listAlerts({ api, at }: Hub, { ref, reviewId }: Series, state: "open" | "dismissed") {
  const query = { ...at, ref, tool_name: TOOL_NAME, state, per_page: 100 };
  const alerts = await api.paginate(api.rest.codeScanning.listAlertsForRepo, query);
  return alerts.filter(({ most_recent_instance: { category } }) => isOurs(category, reviewId));
}
