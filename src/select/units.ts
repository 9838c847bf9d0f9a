import type { Change } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import type { Args } from "../options/args.ts";
import type { References } from "../syntax/references.ts";
import { groupDeletions } from "./deleted.ts";
import { EFFORTS } from "./effort.ts";
import { batchFiles, groupChanges } from "./grouping.ts";
import { riskiestFirst } from "./risk.ts";
import type { Selected } from "./selection.ts";
import { type Unit, unitOf } from "./unit.ts";
import { withWholeChange } from "./whole-change.ts";
import { fitToWindow } from "./windows.ts";

type Options = Pick<Args, "grouping" | "batch" | "contextWindow" | "effort">;

/** The units that cover every selected file that can be read, riskiest first. */
export async function planUnits(
  selection: readonly Selected[],
  head: Snapshot,
  references: References,
  args: Options,
): Promise<Unit[]> {
  const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
  const deleted = changes.filter(({ status }) => status === "deleted");
  const remaining = changes.filter(({ status }) => status !== "deleted");
  const deletions = await groupDeletions(deleted, references);
  const groups = [
    ...(await groupsOf(remaining, head, args)),
    ...(args.grouping === "auto" ? deletions : deletions.flat().map((change) => [change])),
  ];
  const units = riskiestFirst(groups.map(unitOf)).flatMap((unit) => fitToWindow(unit, args.contextWindow));
  return changes.some(({ whole }) => whole) ? units : withWholeChange(units, selection, args.effort);
}

async function groupsOf(changes: readonly Change[], head: Snapshot, args: Options): Promise<Change[][]> {
  if (changes.some(({ whole }) => whole)) return batchFiles(changes, args);
  return args.grouping === "auto"
    ? groupChanges(changes, head, EFFORTS[args.effort].groupTokens)
    : changes.map((change) => [change]);
}
