// A branch's alerts outlive each push. An upload replaces them all, so each review carries the last one's forward.
import type { Target } from "../../diff/change.ts";
import { openSource } from "../../diff/source.ts";
import type { Git } from "../../git/git.ts";
import { isAncestor, remoteTip } from "../../git/history.ts";
import type { StoredFinding } from "../../history/previous.ts";
import { closedAlerts, dismissedAlerts } from "./alerts.ts";
import { type Analysed, findingsOf, listAnalyses } from "./analyses.ts";
import { explained, type Hub } from "./api.ts";
import type { Reader, Stored } from "./reader.ts";
import type { Analysis } from "./scope.ts";

const MAX_MERGES = 10;
const NEED = { permission: "pull-requests: read", optOut: "comments: off" };

/** The review starts at the last analysed commit, if there is one, and so covers pushes whose runs were cancelled. */
export async function branchAlerts(
  reader: Reader,
  analysis: Analysis,
  asked: Target,
): Promise<Stored & { target: Target; unreviewedSince?: string }> {
  const { args, hub, git } = reader;
  const { ref, commit } = analysis;
  const series = { ref, reviewId: args.reviewId };
  const analyses = await listAnalyses(hub, series);
  const [last] = analyses;
  if (!last) return { findings: [], dismissals: [], target: asked };

  const scan = asked.mode === "scan";
  const from = scan && last.commit === commit ? last.unfinishedSince : await startOf(git, analyses, commit);
  const target: Target = from && !scan ? { mode: "range", from, to: commit } : asked;
  const findings = await findingsOf(hub, last);
  const firstRun = analyses.findIndex((each) => each.commit === commit);
  const again = firstRun >= 0 && hub.context.push !== undefined;
  const own = again ? await broughtBy(reader, target, findings, analyses[firstRun + 1]) : [];
  return {
    findings: [
      ...(await closedAlerts(hub, series, last.commit)),
      ...findings.map((finding): StoredFinding => (own.includes(finding) ? finding : { ...finding, carried: true })),
    ],
    dismissals: await dismissedAlerts(hub, series),
    target,
    unreviewedSince: from,
  };
}

/** The findings that this very push brought. To carry them when its job runs again would be a way past the gate. */
async function broughtBy(
  { hub, git }: Reader,
  target: Target,
  findings: StoredFinding[],
  previous: Analysed | undefined,
): Promise<StoredFinding[]> {
  if (target.mode !== "range" && target.mode !== "commit") return [];
  const older = new Set((previous ? await findingsOf(hub, previous) : []).map(({ id }) => id));
  const changed = new Set((await openSource(git, target, [])).changes.map(({ path }) => path));
  return findings.filter(({ id, path }) => !older.has(id) && changed.has(path));
}

/** The last analysed ancestor or, if its review was partial, where that started. The cache has what it finished. */
async function startOf(git: Git, analyses: readonly Analysed[], head: string): Promise<string | undefined> {
  for (const { commit, unfinishedSince } of analyses) {
    if (commit !== head && (await isAncestor(git, commit, head))) return unfinishedSince ?? commit;
  }
  return analyses.find(({ commit }) => commit === head)?.unfinishedSince;
}

/** Whether the ref's last analysis is of a later commit. A force push back to an old commit makes that the latest. */
export async function isOutrun(hub: Hub, git: Git, { ref, commit }: Analysis, reviewId: string): Promise<boolean> {
  const [last] = await listAnalyses(hub, { ref, reviewId });
  if (!last || last.commit === commit || (await remoteTip(git, ref)) === commit) return false;
  return !(await isAncestor(git, last.commit, commit));
}

/** The pull requests that the reviewed commits merged into the branch. */
export async function mergedPulls(
  { args, hub, git }: Reader,
  { ref, commit }: Analysis,
  target: Target,
): Promise<number[]> {
  if (args.comments === "off") return [];
  const range = target.mode === "range" ? [`--max-count=${MAX_MERGES}`, `^${target.from}`] : ["--max-count=1"];
  const commits = (await git.run(["rev-list", "--first-parent", ...range, commit, "--"])).split("\n").filter(Boolean);
  const numbers = new Set<number>();
  for (const commit_sha of commits) {
    const { data } = await hub.api.rest.repos
      .listPullRequestsAssociatedWithCommit({ ...hub.at, commit_sha })
      .catch((error) => Promise.reject(new Error(explained(error, hub, NEED))));
    for (const { number, merged_at, base } of data)
      if (merged_at && `refs/heads/${base.ref}` === ref) numbers.add(number);
  }
  return [...numbers];
}
