import type { Args } from "../args/args.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { groupChanges } from "./grouping.ts";
import { riskiestFirst } from "./risk.ts";
import type { Selected } from "./selection.ts";
import { type Unit, unitOf } from "./unit.ts";
import { fitToWindow } from "./windows.ts";

/** The units that cover every selected file that can be read, riskiest first. */
export async function planUnits(
  selection: readonly Selected[],
  head: Snapshot,
  args: Pick<Args, "grouping" | "contextWindow">,
): Promise<Unit[]> {
  const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
  const groups = args.grouping === "auto" ? await groupChanges(changes, head) : changes.map((change) => [change]);
  return riskiestFirst(groups.map(unitOf)).flatMap((unit) => fitToWindow(unit, args.contextWindow));
}
