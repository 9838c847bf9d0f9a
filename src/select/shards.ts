// Assigns units to shards. Each job computes the same assignment from the change alone.

import { sha256 } from "../base/digest.ts";
import type { Change } from "../diff/change.ts";
import { parseShard } from "../options/values.ts";
import type { Effort } from "./effort.ts";
import { estimateUnit } from "./effort.ts";
import type { Selected } from "./selection.ts";
import { inOrderOf, pathsOf, type Unit } from "./unit.ts";

/** A shard may exceed an even load by this factor, so that more units stay in the same shard between pushes. */
const MAX_LOAD_FACTOR = 1.02;

/** The units of the shard named `2/4`, in their order. With no name, all. */
export function unitsOfShard(units: Unit[], name: string | undefined, effort: Effort): Unit[] {
  if (name === undefined) return units;
  const { index, count } = parseShard(name);
  const own = new Set(split(units, count, effort)[index - 1]);
  return units.filter((unit) => own.has(unit));
}

/** The files that only other shards review. */
function pathsOfOtherShards({ units, ownUnits }: { units: readonly Unit[]; ownUnits: readonly Unit[] }): Set<string> {
  const own = new Set(ownUnits.flatMap(pathsOf));
  return new Set(units.flatMap(pathsOf).filter((path) => !own.has(path)));
}

/** The selection, with the files of other shards marked as excluded. */
export function selectionOfShard(plan: { selection: Selected[]; units: Unit[]; ownUnits: Unit[] }): Selected[] {
  const others = pathsOfOtherShards(plan);
  return plan.selection.map((each) => (others.has(each.change.path) ? { ...each, exclusion: "other_shard" } : each));
}

/**
 * Places the largest unit first. Each goes to the first shard with room, in an order hashed from its path. This keeps
 * the shards even, and at the next push most units land in the same shard and hit its cache.
 */
function split(units: readonly Unit[], count: number, effort: Effort): Unit[][] {
  const weighed = units.map((unit) => ({ unit, weight: estimateUnit(unit, effort) }));
  const room = (MAX_LOAD_FACTOR * weighed.reduce((sum, { weight }) => sum + weight, 0)) / count;
  const shards = Array.from({ length: count }, () => ({ units: [] as Unit[], load: 0 }));

  for (const { unit, weight } of weighed.sort((a, b) => b.weight - a.weight)) {
    const preferred = shards
      .map((shard, at) => ({ shard, rank: sha256(JSON.stringify([pathsOf(unit)[0], unit.window?.index, at])) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ shard }) => shard);
    const shard =
      preferred.find(({ load }) => load + weight <= room) ?? preferred.reduce((a, b) => (b.load < a.load ? b : a));
    shard.units.push(unit);
    shard.load += weight;
  }
  return shards.map((shard) => shard.units);
}

/**
 * The files that this job searches for credentials. They are in review order, so that at a deadline the search and the
 * agents have finished the same files.
 */
export function changesOfShard(plan: { selection: Selected[]; units: Unit[]; ownUnits: Unit[] }): Change[] {
  const others = pathsOfOtherShards(plan);
  return inOrderOf(
    plan.ownUnits,
    plan.selection.map(({ change }) => change),
  ).filter(({ path }) => !others.has(path));
}
