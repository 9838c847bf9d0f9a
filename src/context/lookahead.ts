import type { Snapshot } from "../git/snapshot.ts";
import type { Unit } from "../select/unit.ts";
import type { References } from "../syntax/references.ts";
import { allNames, type Names, namesOf } from "./change-names.ts";

/** A search costs much the same for few names as for many, until its hits fill the memory. */
const BATCH_UNITS = 256;

/**
 * Returns the names of a unit's files. They are announced to `references` a batch of units at a time, in the order
 * that the pool takes them, so that one git search serves many agents.
 */
export function namesAhead(
  units: readonly Unit[],
  head: Snapshot,
  references: References,
): (unit: Unit) => Promise<Names[]> {
  const batches = new Map<Unit, () => Promise<Map<Unit, Names[]>>>();

  async function announce(batch: readonly Unit[]): Promise<Map<Unit, Names[]>> {
    const names = new Map<Unit, Names[]>();
    for (const unit of batch) names.set(unit, await Promise.all(unit.changes.map((change) => namesOf(change, head))));
    references.expect([...names.values()].flat().map(allNames));
    return names;
  }

  for (let start = 0; start < units.length; start += BATCH_UNITS) {
    const batch = units.slice(start, start + BATCH_UNITS);
    let announced: Promise<Map<Unit, Names[]>> | undefined;
    for (const unit of batch) batches.set(unit, () => (announced ??= announce(batch)));
  }

  // A unit that was cut again on the way is in no batch.
  return async (unit) => (await (batches.get(unit)?.() ?? announce([unit]))).get(unit) ?? [];
}
