// What a shard's result carries for the merge: enough to conclude the whole review with no repository. It shares the
// version of result.json, and only the release that wrote it reads it.
import type { UnitResult } from "../agent/agent.ts";
import type { StoredHalt } from "../audit/schema.ts";
import { restoreHalt, storeHalt } from "../audit/stored.ts";
import type { Warning } from "../base/errors.ts";
import { Halt } from "../base/errors.ts";
import type { Change } from "../diff/change.ts";
import type { Search } from "../findings/credentials.ts";
import type { AttributedDraft } from "../findings/finding.ts";
import { homesAmong, type OpenFinding } from "../history/open-findings.ts";
import type { Dismissal, History } from "../history/previous.ts";
import type { Args } from "../options/args.ts";
import type { RunStats } from "../result/build.ts";
import type { Review } from "../result/review.ts";
import type { Job } from "../review/job.ts";
import type { Outline, Scope } from "../review/plan.ts";
import type { Selected } from "../select/selection.ts";
import { pathsOf, type Unit } from "../select/unit.ts";

export interface ShardResult {
  /** The options that named the change, as they were given. */
  named: Pick<Args, "from" | "to" | "commit">;
  /** Of the whole change, without hunks. */
  selection: Selected[];
  /** Those of every shard, riskiest first. */
  units: { id: string; paths: string[] }[];
  results: (Pick<UnitResult, "drafts" | "withdrawn" | "cached"> & { unit: string; halt?: StoredHalt })[];
  /** The name of the rule for each path that has a draft. */
  rules: [path: string, name: string][];
  credentials: readonly AttributedDraft[];
  unsearched?: [path: string, halt: StoredHalt][];
  earlier: OpenFinding[];
  dismissals: readonly Dismissal[];
  unreported_calls: number;
}

interface Gathered extends Search {
  args: Args;
  job: Pick<Job, "earlier">;
  scope: Scope;
  results: readonly UnitResult[];
  stats: RunStats;
}

/** The review, marked as that of the shard `name` if there is one. Nothing was gathered where it stopped too early. */
export function asShard(review: Review, name: string | undefined, gathered?: Gathered): Review {
  if (name === undefined) return review;
  const handover = gathered && shardResultOf(gathered);
  return { ...review, message: `Shard ${name}: ${review.message}`, shard: { name, handover } };
}

function shardResultOf({ args, job, scope, results, credentials, unsearched, stats }: Gathered): ShardResult {
  const { from, to, commit } = args;
  const drafted = new Set(results.flatMap(({ drafts }) => drafts.map(({ path }) => path)));
  return {
    named: { from, to, commit },
    selection: scope.selection.map((selected) => ({ ...selected, change: outlineOf(selected.change) })),
    units: scope.units.map((unit) => ({ id: unit.id, paths: pathsOf(unit) })),
    results: results.map(({ unit, drafts, withdrawn, cached, halt }) => ({
      unit: unit.id,
      drafts,
      withdrawn,
      cached,
      halt: halt && storeHalt(halt),
    })),
    rules: [...drafted].map((path) => [path, scope.rules.ruleFor(path).name]),
    credentials,
    unsearched: unsearched && [...unsearched].map(([path, halt]) => [path, storeHalt(halt)]),
    earlier: scope.memory.findings,
    dismissals: job.earlier?.dismissals ?? [],
    unreported_calls: stats.unreportedCalls,
  };
}

function outlineOf({ path, oldPath, status, kind, unreadable, whole, insertions, deletions }: Change): Change {
  return { path, oldPath, status, kind, unreadable, whole, insertions, deletions, hunks: [] };
}

// The handovers of some shards, as the scope and the results of one run.

export interface Joined extends Search {
  scope: Outline;
  results: UnitResult[];
  /** The ids of earlier findings that some shard did not know of. */
  unheard: Set<string>;
}

interface Circumstances {
  mode: Outline["mode"];
  earlier: History;
  warnings: Warning[];
  /** What became of the units that have no result. */
  absence: string;
}

export function joinShardResults(
  shardResults: readonly [ShardResult, ...ShardResult[]],
  circumstances: Circumstances,
): Joined {
  const { mode, earlier, warnings, absence } = circumstances;
  const [{ selection, units: planned }] = shardResults;
  const changes = new Map(selection.map(({ change }) => [change.path, change]));
  const units = planned.map(
    ({ id, paths }): Unit => ({ id, changes: paths.flatMap((path) => changes.get(path) ?? []) }),
  );

  const given = new Map(shardResults.flatMap(({ results }) => results).map((result) => [result.unit, result]));
  const results = units.map((unit): UnitResult => {
    const result = given.get(unit.id);
    if (!result) return { unit, drafts: [], warnings: [], halt: new Halt("internal", absence) };
    return { ...result, unit, warnings: [], halt: result.halt && restoreHalt(result.halt) };
  });

  // The host says which findings there are by now. The shards had the code at hand.
  const known = shardResults.map((handover) => new Map(handover.earlier.map((finding) => [finding.id, finding])));
  const findings = earlier.findings.map((finding): OpenFinding => {
    const { content, existing_code, excerpt }: OpenFinding =
      known.find((all) => all.has(finding.id))?.get(finding.id) ?? finding;
    return { ...finding, content, existing_code, excerpt };
  });
  const homeOf = homesAmong(units);
  const on = (unit: Unit): OpenFinding[] => findings.filter((finding) => pathsOf(unit).includes(homeOf(finding)));

  const rules = new Map(shardResults.flatMap((handover) => handover.rules));
  const ruleFor = (path: string): { name: string } => ({ name: rules.get(path) ?? "" });
  const credentials = shardResults.flatMap((handover) => handover.credentials);
  const unsearched = shardResults.flatMap((handover) => handover.unsearched ?? []);
  return {
    scope: { mode, selection, units, share: units, memory: { findings, on }, rules: { warnings, ruleFor } },
    results,
    credentials: [...new Map(credentials.map((each) => [JSON.stringify(each), each])).values()],
    unsearched: new Map(unsearched.map(([path, halt]) => [path, restoreHalt(halt)])),
    unheard: new Set(findings.map(({ id }) => id).filter((id) => !known.every((all) => all.has(id)))),
  };
}
