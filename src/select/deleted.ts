// Deleted files are reviewed many at a time. A few are shown whole; of many, the model sees names and outlines, and
// asks for the bodies that it wants.
import { posix } from "node:path";
import type { Change } from "../diff/change.ts";
import type { Hit, Snapshot } from "../git/snapshot.ts";
import { definedName, isDistinctive, isImport } from "../syntax/names.ts";
import { familyOf, stemOf } from "../syntax/paths.ts";
import type { References } from "../syntax/references.ts";
import { outlineOf } from "./outline.ts";
import { isSensitive } from "./risk.ts";
import { diffTokens } from "./unit.ts";

/** What the files of one kind share, however many they are, and the least and the most that one of them gets. */
const SHARED_TOKENS = 8_000;
const MIN_FILE_TOKENS = 30;
const MAX_FILE_TOKENS = 2_000;

const GROUP_TOKENS = 10_000;
const GROUP_FILES = 60;
/** These are shown with the code that refers to them, which takes room. */
const REFERENCED_GROUP_FILES = 4;

/**
 * Every deletion, whole or as an outline, in exactly one group. Three kinds are kept apart, so that one deleted policy
 * is not lost among 500 deleted components.
 */
export async function groupDeletions(
  deleted: readonly Change[],
  head: Snapshot,
  references: References,
): Promise<Change[][]> {
  const referenced = new Set(await stillReferenced(deleted, head, references));
  const others = deleted.filter((change) => !referenced.has(change));
  const sensitive = others.filter(({ path }) => isSensitive(path));
  const ordinary = others.filter(({ path }) => !isSensitive(path));
  return [
    ...pack(shorten([...referenced]), REFERENCED_GROUP_FILES),
    ...pack(shorten(sensitive), GROUP_FILES),
    ...pack(shorten(ordinary), GROUP_FILES),
  ];
}

function shorten(changes: readonly Change[]): Change[] {
  const allowance = Math.min(MAX_FILE_TOKENS, Math.max(MIN_FILE_TOKENS, SHARED_TOKENS / changes.length));
  return changes.map((change) => (diffTokens([change]) <= allowance ? change : outlineOf(change, allowance)));
}

/** Files of one type stay together, since they share a rule. */
function pack(changes: readonly Change[], maxFiles: number): Change[][] {
  const byType = new Map<string, Change[]>();
  for (const change of changes) {
    const type = posix.extname(change.path);
    byType.get(type)?.push(change) ?? byType.set(type, [change]);
  }
  const groups: Change[][] = [];
  for (const change of [...byType.values()].flat()) {
    const last = groups.at(-1);
    if (last && last.length < maxFiles && diffTokens([...last, change]) <= GROUP_TOKENS) last.push(change);
    else groups.push([change]);
  }
  return groups;
}

/** The source files that code which remains still refers to. */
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
