import type { UnitResult } from "./agent/agent.ts";
import type { Args } from "./args/args.ts";
import { NOTHING_EARLIER } from "./findings/earlier.ts";
import type { Recalled } from "./findings/recall.ts";
import type { Hindsight } from "./findings/reconcile.ts";
import type { Job } from "./job.ts";
import type { Outline } from "./scope.ts";
import { pathsOf } from "./select/unit.ts";

interface Run {
  args: Args;
  job: Pick<Job, "earlier">;
  scope?: Outline;
  results: readonly UnitResult[];
  unheard?: ReadonlySet<string>;
}

/** What a run learned about the earlier findings. With no scope, it learned nothing. */
export function hindsightOf({ args, job, scope, results, unheard }: Run): Hindsight {
  const { findings, dismissals } = job.earlier ?? NOTHING_EARLIER;
  const finished = new Set(results.filter(({ halt }) => !halt).map(({ unit }) => unit.id));
  const unreadable = scope?.selection.filter(({ change, exclusion }) => change.unreadable && !exclusion) ?? [];

  const coverage = new Map<Recalled, "reviewed" | "unfinished">();
  for (const unit of scope?.units ?? []) {
    for (const finding of scope?.memory.on(unit) ?? []) {
      if (coverage.get(finding) !== "unfinished")
        coverage.set(finding, finished.has(unit.id) ? "reviewed" : "unfinished");
    }
  }
  const halted = new Set(results.filter(({ halt }) => halt).flatMap(({ unit }) => pathsOf(unit)));
  const scanned = new Set(
    scope?.mode === "scan" ? scope.share.flatMap(pathsOf).filter((path) => !halted.has(path)) : [],
  );
  const isUnread = ({ id, path }: Recalled): boolean =>
    !scope || unheard?.has(id) || unreadable.some(({ change }) => change.path === path);

  return {
    earlier: scope?.memory.findings ?? findings,
    dismissals,
    withdrawn: new Map(results.flatMap(({ withdrawn = [] }) => withdrawn.map(({ id, reason }) => [id, reason]))),
    minSeverity: args.minSeverity,
    coverage(finding) {
      const covered = isUnread(finding) ? "unfinished" : (coverage.get(finding) ?? "outside");
      return covered === "reviewed" && scanned.has(finding.path) ? "scanned" : covered;
    },
  };
}
