// Half of all changed files have under ten changed lines. One agent for several saves a prompt each.
import { posix } from "node:path";
import { isImport, wordsOf } from "../code/names.ts";
import { isTest, stemOf, subjectOf } from "../code/paths.ts";
import type { Change } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { changedLines, diffTokens } from "./unit.ts";

const SMALL_EDIT_LINES = 40;
const GROUP_FILES = 6;
const GROUP_TOKENS = 4_000;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;

/** Joins small related edits, the closest relation first. Every change is in exactly one group. */
export async function groupChanges(changes: readonly Change[], head: Snapshot): Promise<Change[][]> {
  const groups = new Map(changes.map((change) => [change, [change]]));
  const small = changes.filter((change) => change.status !== "deleted" && changedLines([change]) <= SMALL_EDIT_LINES);

  function join(a: Change, b: Change | undefined): void {
    const [first, second] = [groups.get(a), b && groups.get(b)];
    if (!first || !second || first === second) return;
    const group = [...second, ...first];
    if (group.length > GROUP_FILES || diffTokens(group) > GROUP_TOKENS) return;
    for (const change of group) groups.set(change, group);
  }

  const sourceNamed = uniqueByStem(small.filter((change) => !isTest(change.path)));
  for (const test of small.filter((change) => isTest(change.path))) join(test, sourceNamed.get(subjectOf(test.path)));

  const lastInFolder = new Map<string, Change>();
  for (const change of small) {
    const folder = posix.dirname(change.path);
    join(change, lastInFolder.get(folder));
    lastInFolder.set(folder, change);
  }

  const alone = small.length > 1 ? small.filter((change) => groups.get(change)?.length === 1) : [];
  const imports = await Promise.all(alone.map((change) => importedWords(change.path, head)));
  for (const [index, change] of alone.entries()) {
    for (const word of imports[index] ?? []) join(change, sourceNamed.get(word));
  }
  return [...new Set(groups.values())];
}

/** A name that two files share says nothing about which one is meant. */
function uniqueByStem(changes: readonly Change[]): Map<string, Change | undefined> {
  const named = new Map<string, Change | undefined>();
  for (const change of changes) {
    const stem = stemOf(change.path).toLowerCase();
    named.set(stem, named.has(stem) ? undefined : change);
  }
  return named;
}

async function importedWords(path: string, head: Snapshot): Promise<string[]> {
  const imports = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES).filter(isImport).join("\n").toLowerCase();
  return [...wordsOf(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}
