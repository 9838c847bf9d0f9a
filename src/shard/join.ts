// The handovers of some shards, as the scope and the results of one run.
import type { UnitResult } from "../agent/agent.ts";
import { Halt } from "../errors.ts";
import type { Search } from "../findings/credentials.ts";
import type { History } from "../findings/earlier.ts";
import { homesAmong, type OpenFinding } from "../findings/recall.ts";
import { restoreHalt } from "../record/stored-error.ts";
import type { Warning } from "../result.ts";
import type { Outline } from "../scope.ts";
import { pathsOf, type Unit } from "../select/unit.ts";
import type { ShardResult } from "./handover.ts";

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
