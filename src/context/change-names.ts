// The names that a change is about, which decide what related code is shown with it.

import type { Change, DiffLine } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { headersAbove } from "../syntax/blocks.ts";
import { definedName, isDistinctive, isImport, usedNames } from "../syntax/names.ts";
import { stemOf } from "../syntax/paths.ts";
import { editEdges } from "./surroundings.ts";

const MAX_NAMES = 12;

/** Each list is in order of appearance. */
export interface Names {
  path: string;
  /** Defined on a removed line: the signature changed, or the thing is gone. */
  redefined: string[];
  /** Called by added or removed lines. */
  called: string[];
  /** The functions whose bodies changed. */
  edited: string[];
  /** Types, constants and members on added lines. */
  mentioned: string[];
}

export async function namesOf(change: Change, head: Snapshot): Promise<Names> {
  const lines = (await head.read(change.path)) ?? [];
  const texts = (kind: DiffLine["kind"]): string[] =>
    change.hunks.flatMap((hunk) => hunk.lines.flatMap((line) => (line.kind === kind ? line.text : [])));
  const [added, removed] = [texts("added"), texts("removed")];
  const used = added.map(usedNames);
  const own = new Set(added.map(definedName));
  const first = (names: (string | undefined)[]): string[] =>
    [...new Set(names)].filter((name) => name !== undefined).slice(0, MAX_NAMES);
  const distinctive = (names: (string | undefined)[]): string[] =>
    first(names.filter((name) => name && isDistinctive(name)));
  const functionAround = (line: number): string | undefined =>
    headersAbove(lines, line)
      .map((at) => definedName(lines[at - 1] ?? ""))
      .find(Boolean);

  return {
    path: change.path,
    redefined: [
      ...(change.status === "deleted" || change.oldPath ? [stemOf(change.oldPath ?? change.path)] : []),
      ...distinctive(removed.filter((text) => !isImport(text)).map(definedName)),
    ],
    called: first(
      [...used, ...removed.map(usedNames)].flatMap((names) => names.called).filter((name) => !own.has(name)),
    ),
    edited: change.status === "added" ? [] : distinctive(editEdges(change).slice(0, MAX_NAMES).map(functionAround)),
    mentioned: first(used.flatMap((names) => names.mentioned).filter((name) => !own.has(name))),
  };
}

export function allNames({ path, redefined, called, edited, mentioned }: Names): { path: string; names: string[] } {
  return { path, names: [...redefined, ...called, ...edited, ...mentioned] };
}
