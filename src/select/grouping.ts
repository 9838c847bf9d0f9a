// Half of all changed files have under ten changed lines. One agent for several saves a prompt each, and it sees a
// defect that spans them once, and whole.
import { posix } from "node:path";
import type { Change } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import type { Args } from "../options/args.ts";
import { readSyntax } from "../syntax/file.ts";
import { familyOf, isTest, stemOf, subjectOf } from "../syntax/paths.ts";
import { isDistinctive, startsLikeComment, wordsOf } from "../syntax/words.ts";
import { changedLines, diffTokens } from "./unit.ts";
import { TASK_SHARE } from "./windows.ts";

const GROUP_FILES = 8;
const GROUP_TOKENS = 5_000;
/** A shared folder or an import says little about two edits, so it joins only those that are this small. */
const SMALL_EDIT_LINES = 40;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;
/** Shorter names coincide by chance. */
const MIN_SHARED_NAME_LENGTH = 6;

/** Joins small related edits, the closest relation first. Every change is in exactly one group. */
export async function groupChanges(changes: readonly Change[], head: Snapshot): Promise<Change[][]> {
  const groups = new Map(changes.map((change) => [change, { changes: [change], tokens: diffTokens([change]) }]));
  const joinable = [...groups].flatMap(([change, { tokens }]) => (tokens < GROUP_TOKENS ? change : []));
  const small = joinable.filter((change) => changedLines([change]) <= SMALL_EDIT_LINES);

  function join(a: Change, b: Change | undefined): void {
    const [first, second] = [groups.get(a), b && groups.get(b)];
    if (!first || !second || first === second) return;
    const group = { changes: [...second.changes, ...first.changes], tokens: first.tokens + second.tokens };
    if (group.changes.length > GROUP_FILES || group.tokens > GROUP_TOKENS) return;
    for (const change of group.changes) groups.set(change, group);
  }

  const subjectNamed = uniqueByStem(joinable);
  for (const test of joinable.filter(({ path }) => isTest(path))) join(test, subjectNamed.get(subjectOf(test.path)));

  for (const [first, ...others] of sharingNames(joinable)) {
    for (const change of others) join(change, first);
  }

  const lastInFolder = new Map<string, Change>();
  for (const change of small) {
    const folder = posix.dirname(change.path);
    join(change, lastInFolder.get(folder));
    lastInFolder.set(folder, change);
  }

  const sourceNamed = uniqueByStem(small);
  const alone = small.length > 1 ? small.filter((change) => groups.get(change)?.changes.length === 1) : [];
  const imports = await Promise.all(alone.map((change) => importedWords(change.path, head)));
  for (const [index, change] of alone.entries()) {
    for (const word of imports[index] ?? []) join(change, sourceNamed.get(word));
  }
  return [...new Set(groups.values())].map((group) => group.changes);
}

/** The files that are no tests. A name that two of them share says nothing about which one is meant. */
function uniqueByStem(changes: readonly Change[]): Map<string, Change | undefined> {
  const named = new Map<string, Change | undefined>();
  for (const change of changes.filter(({ path }) => !isTest(path))) {
    const stem = stemOf(change.path).toLowerCase();
    named.set(stem, named.has(stem) ? undefined : change);
  }
  return named;
}

/** For each name that a few edits have in common, those edits. The rarest name comes first. */
function sharingNames(changes: readonly Change[]): Change[][] {
  const holders = new Map<string, Change[]>();
  for (const change of changes) {
    const edited = change.hunks
      .flatMap((hunk) => hunk.lines)
      .filter(({ kind, text }) => kind !== "context" && !startsLikeComment(text));
    for (const name of new Set(wordsOf(edited.map(({ text }) => text).join("\n")))) {
      if (name.length < MIN_SHARED_NAME_LENGTH || !isDistinctive(name)) continue;
      holders.get(name)?.push(change) ?? holders.set(name, [change]);
    }
  }
  return [...holders.values()]
    .filter(({ length }) => length > 1 && length <= GROUP_FILES)
    .sort((a, b) => a.length - b.length);
}

async function importedWords(path: string, head: Snapshot): Promise<string[]> {
  const top = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES);
  const names = (await readSyntax(path, top))?.imports.flatMap(({ module, name = "" }) => [module, name]) ?? [];
  const imports = names.join("\n").toLowerCase();
  return [...wordsOf(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}

// Which files of a scan share an agent. A batch pays for the instructions once, and shows files beside their neighbours.

/** Far less than a context holds: the more code an agent is given, the less closely it reads. */
const BATCH_TOKENS = 16_000;
const BATCH_FILES = 12;

const KEYS: Record<Args["batch"], (path: string) => string> = {
  none: (path) => path,
  "by-language": (path) => familyOf(path)?.[0] ?? (posix.extname(path) || posix.basename(path)).toLowerCase(),
  "by-directory": posix.dirname,
};

/** Every file is in exactly one batch, in the order given. One that is too large for a batch is alone. */
export function batchFiles(files: readonly Change[], args: Pick<Args, "batch" | "contextWindow">): Change[][] {
  // Half of the task is always free for code, so a batch of several files is never cut into windows.
  const most = Math.min(BATCH_TOKENS, (args.contextWindow * TASK_SHARE) / 2);
  const batches: Change[][] = [];
  const open = new Map<string, Change[]>();
  for (const file of files) {
    const key = KEYS[args.batch](file.path);
    const batch = open.get(key);
    if (batch && batch.length < BATCH_FILES && diffTokens([...batch, file]) <= most) {
      batch.push(file);
      continue;
    }
    const next = [file];
    batches.push(next);
    if (diffTokens(next) < most) open.set(key, next);
  }
  return batches;
}
