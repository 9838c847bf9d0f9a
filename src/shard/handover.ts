// What a shard's result carries for the merge: enough to conclude the whole review with no repository. It shares the
// version of result.json, and only the release that wrote it reads it.
import type { UnitResult } from "../agent/agent.ts";
import type { Args } from "../args/args.ts";
import type { Change } from "../diff/change.ts";
import type { Search } from "../findings/credentials.ts";
import type { AttributedDraft } from "../findings/draft.ts";
import type { Dismissal } from "../findings/earlier.ts";
import type { OpenFinding } from "../findings/recall.ts";
import type { Job } from "../job.ts";
import type { StoredHalt } from "../record/entries.ts";
import { storeHalt } from "../record/stored-error.ts";
import type { RunStats } from "../record/tab.ts";
import type { Review } from "../result.ts";
import type { Scope } from "../scope.ts";
import type { Selected } from "../select/selection.ts";
import { pathsOf } from "../select/unit.ts";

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
