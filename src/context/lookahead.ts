import type { Unit } from "../select/unit.ts";
import type { References } from "../syntax/references.ts";

/** A search costs much the same for few names as for many, but a batch is parsed before any of its agents starts. */
const BATCH_UNITS = 32;

/**
 * Returns a function that prepares `references` for a unit. It does so for a batch of units at a time, in the order
 * that the pool takes them, so that one git search serves many agents.
 */
export function lookAhead(units: readonly Unit[], references: References): (unit: Unit) => Promise<void> {
  const batches = new Map<Unit, () => Promise<void>>();
  for (let start = 0; start < units.length; start += BATCH_UNITS) {
    const batch = units.slice(start, start + BATCH_UNITS);
    let prepared: Promise<void> | undefined;
    for (const unit of batch)
      batches.set(unit, () => (prepared ??= references.expect(batch.flatMap(({ changes }) => changes))));
  }
  // A unit that was cut again on the way is in no batch.
  return (unit) => batches.get(unit)?.() ?? references.expect(unit.changes);
}
