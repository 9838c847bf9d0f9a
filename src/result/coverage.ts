import type { UnitResult } from "../agent/agent.ts";
import type { Change } from "../diff/change.ts";
import type { Search } from "../findings/credentials.ts";
import type { OpenFinding } from "../history/open-findings.ts";
import { NO_HISTORY, originOf } from "../history/previous.ts";
import type { PreviousCoverage } from "../history/reconcile.ts";
import type { Args } from "../options/args.ts";
import type { JobInput } from "../review/job.ts";
import type { Outline } from "../review/plan.ts";
import type { FileOutcome } from "./review.ts";

interface Run extends Pick<Search, "unsearched"> {
  args: Args;
  job: Pick<JobInput, "earlier">;
  scope?: Outline;
  results: readonly UnitResult[];
  unheard?: ReadonlySet<string>;
}

/** What a run learned about the earlier findings. With no scope, it learned nothing. */
export function previousCoverage({ args, job, scope, results, unheard, unsearched }: Run): PreviousCoverage {
  const { findings, dismissals } = job.earlier ?? NO_HISTORY;
  const finished = new Set(results.filter(({ halt }) => !halt).map(({ unit }) => unit.id));
  const unreadable = scope?.selection.filter(({ change, exclusion }) => change.unreadable && !exclusion) ?? [];
  const excluded = new Set(scope?.selection.filter(({ exclusion }) => exclusion).map(({ change }) => change.path));

  const coverage = new Map<OpenFinding, "reviewed" | "unfinished">();
  for (const unit of scope?.units ?? []) {
    for (const finding of scope?.memory.on(unit) ?? []) {
      if (coverage.get(finding) !== "unfinished")
        coverage.set(finding, finished.has(unit.id) ? "reviewed" : "unfinished");
    }
  }
  const isUnread = ({ id, path }: OpenFinding): boolean =>
    !scope || unheard?.has(id) || unsearched?.has(path) || unreadable.some(({ change }) => change.path === path);

  return {
    earlier: [
      ...(scope?.memory.findings ?? findings).filter(({ closed }) => !closed),
      ...findings.filter(({ closed }) => closed),
    ],
    dismissals,
    withdrawn: new Map(results.flatMap(({ withdrawn = [] }) => withdrawn.map(({ id, reason }) => [id, reason]))),
    minSeverity: args.minSeverity,
    coverage: (finding) => (isUnread(finding) ? "unfinished" : (coverage.get(finding) ?? "outside")),
    isExcluded: (finding) => excluded.has(finding.path) || excluded.has(originOf(finding)),
  };
}

/**
 * A scan replaces all that was known of each file that it finished. That includes a file that was read and then
 * excluded, since the search for credentials is all that such a file gets.
 */
export function afterScan(
  previous: PreviousCoverage,
  files: readonly FileOutcome[],
  scanned: readonly Change[],
): PreviousCoverage {
  const finished = new Set(scanned.filter(({ whole }) => whole === "read").map(({ path }) => path));
  for (const { path, outcome, reason } of files) {
    if (outcome === "unfinished" || reason === "draft" || reason === "other_shard") finished.delete(path);
  }
  return {
    ...previous,
    coverage: (finding) => (finished.has(finding.path) ? "scanned" : previous.coverage(finding)),
  };
}
