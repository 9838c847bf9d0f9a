// Before a review: what GitHub remembers of a pull request or a branch.
import type { Target } from "../../diff/change.ts";
import { resolveCommit } from "../../git/history.ts";
import type { History } from "../../history/previous.ts";
import { remapToHead } from "../../history/remap.ts";
import { type CommentState, readCommentState } from "../comments/state.ts";
import { closedAlerts, dismissedAlerts } from "./alerts.ts";
import { findingsOf, listAnalyses } from "./analyses.ts";
import { branchAlerts, mergedPulls } from "./branch.ts";
import { scanning } from "./code-scanning.ts";
import { openCommentService } from "./comments.ts";
import { log } from "./log.ts";
import type { Reader, Stored } from "./reader.ts";
import type { Scope } from "./scope.ts";

/** Nothing is published where it could not be read: that would wipe out what is there. */
export interface Past {
  earlier?: History;
  /** Takes the place of the event's own. */
  target?: Target;
  /** Where the branch's analyses say that its unreviewed commits start. */
  unreviewedSince?: string;
  /** Set if the pull request's comments were read. */
  commentState?: CommentState;
  /** Set if the ref's last analysis was read, or if it has none. */
  alerts?: "read" | "off";
}

type Gathered = Omit<Past, "earlier"> & { stored: Stored[] };

const ALERTS = "read code scanning, so its dismissals do not count and nothing is uploaded";
const COMMENTS = "read the pull request's comments, so their dismissals do not count and none is posted";

export async function pastOf(reader: Reader, scope: Scope): Promise<Past> {
  const { git, attempt } = reader;
  const { target, changeNumber, analysis } = scope;
  if (target.mode === "workspace" || (changeNumber === undefined && !analysis)) return {};
  // The review meets the same failure, and reports it.
  const head = await resolveCommit(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD").catch(
    () => {},
  );
  if (!head) return {};

  const { stored, ...past } =
    changeNumber === undefined ? await ofBranch(reader, scope) : await ofPull(reader, changeNumber);
  // Later records win: a comment holds more of a finding than its alert does.
  const records = stored.flatMap(({ findings }) => findings);
  const findings = await attempt("follow the earlier findings, so nothing is uploaded or posted", () =>
    remapToHead(git, records, head, target.mode === "range" ? target.from : undefined),
  );
  const dismissals = stored.flatMap((each) => each.dismissals);
  return { ...(findings && past), earlier: { findings: findings ?? [], dismissals } };
}

async function ofPull({ args, hub, attempt }: Reader, number: number): Promise<Gathered> {
  const series = { ref: `refs/pull/${number}/head`, reviewId: args.reviewId };
  async function readAlerts(): Promise<Stored> {
    const [last] = await listAnalyses(hub, series);
    if (!last) return { findings: [], dismissals: [] };
    const findings = [...(await closedAlerts(hub, series, last.commit)), ...(await findingsOf(hub, last))];
    return { findings, dismissals: await dismissedAlerts(hub, series) };
  }
  const [alerts, commentState] = await Promise.all([
    args.uploadSarif ? attempt(ALERTS, () => scanning(hub, readAlerts)) : undefined,
    args.comments === "off"
      ? undefined
      : attempt(COMMENTS, () => readCommentState(openCommentService(hub, number), args.reviewId)),
  ]);
  for (const sentence of commentState?.ignored ?? []) log(sentence);
  const stored = [alerts, commentState].filter((each) => typeof each === "object");
  return { stored, commentState, alerts: typeof alerts === "object" ? "read" : alerts };
}

/** What a merged pull request was told, and what was dismissed there, holds on the branch too. */
async function ofBranch(reader: Reader, { target, analysis }: Scope): Promise<Gathered> {
  const { args, hub, attempt } = reader;
  if (!analysis) return { stored: [] };
  const alerts = args.uploadSarif
    ? await attempt(ALERTS, () => scanning(hub, () => branchAlerts(reader, analysis, target)))
    : undefined;
  const own = typeof alerts === "object" ? alerts : undefined;
  const reviewed = own?.target ?? target;

  const inherited: Stored[] = [];
  const pulls = await attempt("find the pull requests of this push", () => mergedPulls(reader, analysis, reviewed));
  // Where the branch's alerts could not be read, those of its pull requests would only repeat the warning.
  const quiet = { ...reader, args: { ...args, uploadSarif: own !== undefined } };
  for (const number of pulls ?? []) inherited.push(...(await ofPull(quiet, number)).stored);
  return {
    stored: [...inherited, ...(own ? [own] : [])],
    target: reviewed,
    unreviewedSince: own?.unreviewedSince,
    alerts: own ? "read" : alerts && "off",
  };
}
