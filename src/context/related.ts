// What a reviewer would look up first: the definitions that new code relies on, and the users of what changed.
import { posix } from "node:path";
import type { Hit, Snapshot } from "../git/snapshot.ts";
import { blockAt } from "../syntax/blocks.ts";
import { isDistinctive, isImport, wordsOf } from "../syntax/names.ts";
import { isTest, stemOf } from "../syntax/paths.ts";
import type { References } from "../syntax/references.ts";
import type { Names } from "./change-names.ts";
import type { Place } from "./excerpts.ts";

const DEFINITION_LINES = 40;
const CALLER_MARGIN = 3;
const MAX_CALLERS = 4;
const MAX_PLANNED = 8;
/** A name that is defined, used or set more often than this is too common for a sample to mean much. */
const MAX_DEFINITIONS = 3;
const MAX_USES = 40;
const MAX_WRITES = 4;

type Lookup = (name: string, path: string) => Promise<Place[]>;

/** The places to show, most telling first. The code that the plan asks for comes before other definitions. */
export async function relatedPlaces(
  files: readonly Names[],
  plan: string,
  references: References,
  head: Snapshot,
): Promise<Place[]> {
  const definitions: Lookup = async (name, path) => {
    const found = (await references.to(name, path)).definitions.filter((hit) => isTest(path) || !isTest(hit.path));
    const local = found.filter((hit) => hit.path === path);
    const candidates = local.length > 0 ? local : found;
    if (candidates.length === 0 || candidates.length > MAX_DEFINITIONS) return [];
    const lines = (await head.read(path)) ?? [];
    // One word, or a name with several definitions, as a rule means something else in a file that this one ignores.
    const isMeant = (hit: Hit): boolean =>
      hit.path === path ||
      (isCompound(name) && (candidates.length === 1 || posix.dirname(hit.path) === posix.dirname(path))) ||
      lines.some((line) => line.includes(moduleOf(hit.path)));
    const hit = nearestFirst(candidates, path).find(isMeant);
    return hit ? [{ ...hit, spans: (defining) => [blockAt(defining, hit.line, DEFINITION_LINES)] }] : [];
  };

  async function callers(name: string, path: string, most: number): Promise<Place[]> {
    const { definitions, uses, useCount } = await references.to(name, path);
    const gone = definitions.length === 0;
    if (definitions.length > MAX_DEFINITIONS || (useCount > MAX_USES && !gone && most < MAX_CALLERS)) return [];
    const users = uses.filter((hit) => gone || !isImport(hit.text));
    return nearestFirst(users, path).slice(0, most).map(withMargin);
  }

  /** Where the same file sets a member that the change uses. */
  const writes: Lookup = async (name, path) => {
    const assignment = new RegExp(`(\\.|->)${name}\\s*[-+|&]?=[^=>]`);
    const found = ((await head.read(path)) ?? []).flatMap((text, index) =>
      text.includes(name) && assignment.test(text) ? { path, line: index + 1 } : [],
    );
    return found.length > MAX_WRITES ? [] : found.map(withMargin);
  };

  const planned = namedIn(plan);
  references.expect(files.map(({ path }) => ({ path, names: planned })));
  const each = (namesOf: (file: Names) => string[], find: Lookup): Promise<Place[]>[] =>
    files.flatMap((file) => namesOf(file).map((name) => find(name, file.path)));
  const places = await Promise.all([
    ...each(
      ({ redefined }) => redefined,
      (name, path) => callers(name, path, MAX_CALLERS),
    ),
    ...each(() => planned, definitions),
    ...each(({ called }) => called, definitions),
    ...each(({ mentioned }) => mentioned.filter(isCompound), writes),
    ...each(
      ({ edited }) => edited,
      (name, path) => callers(name, path, MAX_CALLERS / 2),
    ),
    ...each(({ mentioned }) => mentioned, definitions),
  ]);
  return places.flat();
}

/** The plan is asked to put names in backticks. */
function namedIn(plan: string): string[] {
  const quoted = (plan.match(/`[^`\n]+`/g) ?? []).flatMap(wordsOf);
  return [...new Set(quoted.filter(isDistinctive))].slice(0, MAX_PLANNED);
}

function isCompound(name: string): boolean {
  return /[a-z\d][A-Z]|[^_]_[^_]/.test(name);
}

/** What an import calls the file by: its name, or its folder's where that is the module. */
function moduleOf(path: string): string {
  const isFolderModule = /(\.go|(^|\/)(index|mod|lib|__init__)\.\w+)$/.test(path);
  return isFolderModule ? posix.basename(posix.dirname(path)) : stemOf(path);
}

function withMargin({ path, line }: Pick<Hit, "path" | "line">): Place {
  return { path, line, spans: () => [{ start: line - CALLER_MARGIN, end: line + CALLER_MARGIN }] };
}

/** Code before tests, then the path that shares the longest start with `path`. */
function nearestFirst(hits: readonly Hit[], path: string): Hit[] {
  const shared = (hit: Hit): number =>
    hit.path === path ? path.length : [...path].findIndex((char, index) => char !== hit.path[index]);
  return hits.toSorted((a, b) => Number(isTest(a.path)) - Number(isTest(b.path)) || shared(b) - shared(a));
}
