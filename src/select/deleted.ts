import { posix } from "node:path";
import { definedName, isDistinctive, isImport } from "../code/names.ts";
import { familyOf, stemOf } from "../code/paths.ts";
import type { References } from "../code/references.ts";
import type { Change } from "../diff/change.ts";
import type { Hit, Snapshot } from "../git/snapshot.ts";
import { type Filters, type Selected, select } from "./selection.ts";

/** A deleted source file needs no review, unless code that remains still refers to it. */
export async function rescueReferenced(
  selection: readonly Selected[],
  filters: Filters,
  head: Snapshot,
  references: References,
): Promise<Selected[]> {
  const deleted = selection.flatMap(({ change, exclusion }) => (exclusion === "deleted" ? change : []));
  const asEdits = select(
    deleted.map((change) => ({ ...change, status: "modified" })),
    filters,
  );
  const wanted = deleted.filter((_, index) => !asEdits[index]?.exclusion);
  const referenced = new Set(await stillReferenced(wanted, head, references));
  return selection.map((selected) => (referenced.has(selected.change) ? { change: selected.change } : selected));
}

async function stillReferenced(deleted: readonly Change[], head: Snapshot, references: References): Promise<Change[]> {
  const sources = deleted.filter((change) => familyOf(change.path) && change.hunks.length > 0);
  if (sources.length === 0) return [];
  references.expect(
    sources.map((change) => ({ path: change.path, names: [stemOf(change.path), ...topLevelNames(change)] })),
  );
  const remainingStems = new Set((await head.list()).map(stemOf));

  const referenced = await Promise.all(
    sources.map(async (change) => {
      const stem = stemOf(change.path);
      const imports = (await references.to(stem, change.path)).uses.filter((hit) => isImport(hit.text));
      if (imports.some((hit) => !remainingStems.has(stem) || pointsAt(hit, change.path))) return true;
      const names = await Promise.all(topLevelNames(change).map((name) => references.to(name, change.path)));
      return names.some(({ definitions, uses }) => definitions.length === 0 && uses.length > 0);
    }),
  );
  return sources.filter((_, index) => referenced[index]);
}

function topLevelNames(change: Change): string[] {
  const lines = change.hunks
    .flatMap((hunk) => hunk.lines)
    .filter((line) => /^\S/.test(line.text) && !isImport(line.text));
  return lines.flatMap((line) => definedName(line.text) ?? []).filter(isDistinctive);
}

/** Whether a relative import on this line resolves to `path`. */
function pointsAt(hit: Hit, path: string): boolean {
  const specifier = /["'](\.{1,2}\/[^"']+)["']/.exec(hit.text)?.[1];
  if (!specifier) return false;
  const target = posix.join(posix.dirname(hit.path), specifier);
  return posix.dirname(target) === posix.dirname(path) && stemOf(target) === stemOf(path);
}
