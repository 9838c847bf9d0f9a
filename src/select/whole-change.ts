// Who looks at the change as a whole. A change that fits one unit needs nobody else. A larger one gets a unit with no
// files of its own, which sees an outline of all the others.

import type { Effort } from "./effort.ts";
import { EFFORTS } from "./effort.ts";
import type { Selected } from "./selection.ts";
import type { Unit } from "./unit.ts";
import { pathsOf } from "./unit.ts";

export const WHOLE_CHANGE = "(whole change)";

/** Prose that can say something about code. Data and drawings cannot. */
const DOCUMENT = /\.(md|markdown|rst|adoc|asciidoc|txt)(\.\w+)?$|(^|\/)readme$/i;

export function withWholeChange(units: Unit[], selection: readonly Selected[], effort: Effort): Unit[] {
  const documents = selection
    .filter(
      ({ change, exclusion }) => exclusion === "unsupported_ext" && change.insertions > 0 && DOCUMENT.test(change.path),
    )
    .map(({ change }) => change);
  const [only, another] = units;
  if (!only) return [];
  if (!another) return [{ ...only, wholeChange: { outlined: [], documents } }];
  if (EFFORTS[effort].wholeChangeTokens === 0) return units;

  // Riskiest first, like the units. It comes last itself, so that a short budget goes to the files.
  const changes = new Map(selection.map(({ change }) => [change.path, change]));
  const outlined = [...new Set(units.flatMap(pathsOf))].flatMap((path) => changes.get(path) ?? []);
  return [...units, { id: WHOLE_CHANGE, changes: [], wholeChange: { outlined, documents } }];
}
