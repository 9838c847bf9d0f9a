// What a reviewer would look up first: the definitions that new code relies on, and the users of what changed.
import { blockAt, headersAbove } from "../../code/blocks.ts";
import { definedName, isDistinctive, isImport, usedNames } from "../../code/names.ts";
import { isTest, stemOf } from "../../code/paths.ts";
import type { References } from "../../code/references.ts";
import type { Change, DiffLine } from "../../diff/change.ts";
import type { Hit, Snapshot } from "../../git/snapshot.ts";
import type { Place } from "./excerpts.ts";
import { editEdges } from "./surroundings.ts";

const MOST_NAMES = 12;
const DEFINITION_LINES = 40;
const CALLER_MARGIN = 3;
const MOST_CALLERS = 4;
/** A name that is defined or used more often than this is too common for a sample to mean much. */
const MOST_DEFINITIONS = 3;
const MOST_USES = 40;

/** The names that a change is about, each list in order of appearance. */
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
    [...new Set(names)].filter((name) => name !== undefined).slice(0, MOST_NAMES);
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
    edited: change.status === "added" ? [] : distinctive(editEdges(change).slice(0, MOST_NAMES).map(functionAround)),
    mentioned: first(used.flatMap((names) => names.mentioned).filter((name) => !own.has(name))),
  };
}

export function allNames({ path, redefined, called, edited, mentioned }: Names): { path: string; names: string[] } {
  return { path, names: [...redefined, ...called, ...edited, ...mentioned] };
}

/** The places to show, most telling first. Names that the plan singles out come before others of their kind. */
export async function relatedPlaces(
  files: readonly Names[],
  references: References,
  focus: ReadonlySet<string>,
): Promise<Place[]> {
  async function definitions(name: string, path: string): Promise<Place[]> {
    const found = (await references.to(name, path)).definitions.filter((hit) => isTest(path) || !isTest(hit.path));
    const local = found.filter((hit) => hit.path === path);
    const candidates = local.length > 0 ? local : found;
    if (candidates.length > MOST_DEFINITIONS) return [];
    return nearestFirst(candidates, path)
      .slice(0, 1)
      .map((hit) => ({ ...hit, spans: (lines) => [blockAt(lines, hit.line, DEFINITION_LINES)] }));
  }

  async function callers(name: string, path: string, most: number): Promise<Place[]> {
    const { definitions, uses, useCount } = await references.to(name, path);
    const gone = definitions.length === 0;
    if (definitions.length > MOST_DEFINITIONS || (useCount > MOST_USES && !gone && most < MOST_CALLERS)) return [];
    return nearestFirst(
      uses.filter((hit) => gone || !isImport(hit.text)),
      path,
    )
      .slice(0, most)
      .map((hit) => ({ ...hit, spans: () => [{ start: hit.line - CALLER_MARGIN, end: hit.line + CALLER_MARGIN }] }));
  }

  const each = (
    kind: Exclude<keyof Names, "path">,
    find: (name: string, path: string) => Promise<Place[]>,
  ): Promise<Place[]>[] =>
    files.flatMap((file) =>
      file[kind].toSorted((a, b) => Number(focus.has(b)) - Number(focus.has(a))).map((name) => find(name, file.path)),
    );

  const places = await Promise.all([
    ...each("redefined", (name, path) => callers(name, path, MOST_CALLERS)),
    ...each("called", definitions),
    ...each("edited", (name, path) => callers(name, path, MOST_CALLERS / 2)),
    ...each("mentioned", definitions),
  ]);
  return places.flat();
}

/** Code before tests, then the path that shares the longest start with `path`. */
function nearestFirst(hits: readonly Hit[], path: string): Hit[] {
  const shared = (hit: Hit): number =>
    hit.path === path ? path.length : [...path].findIndex((char, index) => char !== hit.path[index]);
  return hits.toSorted((a, b) => Number(isTest(a.path)) - Number(isTest(b.path)) || shared(b) - shared(a));
}
