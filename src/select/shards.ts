// Which units are whose. Every job works that out alone, from the change and nothing else.

import { sha256 } from "../base/digest.ts";
import type { Change } from "../diff/change.ts";
import { parseShard } from "../options/values.ts";
import type { Effort } from "./effort.ts";
import { estimateUnit } from "./effort.ts";
import type { Selected } from "./selection.ts";
import { inOrderOf, pathsOf, type Unit } from "./unit.ts";

/** How far above an even share a shard may be filled, so that more units can stay where they were. */
const MAX_LOAD_FACTOR = 1.02;

/** The units of the shard named `2/4`, in their order. With no name, all. */
export function unitsOfShard(units: Unit[], name: string | undefined, effort: Effort): Unit[] {
  if (name === undefined) return units;
  const { index, count } = parseShard(name);
  const own = new Set(split(units, count, effort)[index - 1]);
  return units.filter((unit) => own.has(unit));
}

/** The files that only other shards review. */
export function pathsOfOtherShards({
  units,
  ownUnits,
}: {
  units: readonly Unit[];
  ownUnits: readonly Unit[];
}): Set<string> {
  const own = new Set(ownUnits.flatMap(pathsOf));
  return new Set(units.flatMap(pathsOf).filter((path) => !own.has(path)));
}

/** The selection as one shard accounts for it. */
export function selectionOfShard(plan: { selection: Selected[]; units: Unit[]; ownUnits: Unit[] }): Selected[] {
  const others = pathsOfOtherShards(plan);
  return plan.selection.map((each) => (others.has(each.change.path) ? { ...each, exclusion: "other_shard" } : each));
}

/**
 * Largest first, each unit goes to the first shard with room, in an order that its path alone decides. So the shards
 * are even, and at the next push most units meet the same shard, and its cache.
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

/** The files that this job searches for credentials. They are in the agents' order, so that a deadline finds the same ones done. */
export function changesOfShard(plan: { selection: Selected[]; units: Unit[]; ownUnits: Unit[] }): Change[] {
  const others = pathsOfOtherShards(plan);
  return inOrderOf(
    plan.ownUnits,
    plan.selection.map(({ change }) => change),
  ).filter(({ path }) => !others.has(path));
}
