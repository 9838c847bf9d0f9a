// What a reviewer would look up first: the users of what changed, the definitions that the new code relies on, and a
// neighbour that shows the convention.

import type { Change } from "../diff/change.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { isConstructor } from "../syntax/definitions.ts";
import { changedLineNumbers, type Edit } from "../syntax/edits.ts";
import { type FileSyntax, lengthOf, syntaxOf } from "../syntax/file.ts";
import { isTest } from "../syntax/paths.ts";
import type { Reference, References } from "../syntax/references.ts";
import { implementationOf, type Project, resolve, type Target } from "../syntax/resolver.ts";
import type { Use } from "../syntax/uses.ts";
import { isCompound } from "../syntax/words.ts";
import { conventionFor } from "./convention.ts";
import { collectExcerpts, type Place, viewExcerpts } from "./excerpts.ts";
import type { ShownLines } from "./view.ts";

/** One excerpt may take this share of the room. */
const MAX_PLACE_SHARE = 0.45;
const MARGIN = 3;
/** For each definition that was removed or got a new signature, and for each whose body changed. */
const MAX_AFFECTED_USERS = 4;
const MAX_CALLERS = 2;
/** For each changed file. */
const MAX_RESOLVED_USES = 80;
const MAX_EDITED_FUNCTIONS = 4;
/** This many of a file's callees come before its neighbour. */
const FIRST_CALLEES = 3;
/** A longer type is left out, unless it is instantiated: its signature alone says nothing. */
const MAX_TYPE_LINES = 40;
const MAX_OVERLOADS = 2;
/** A member that is set more often than this is too common for a sample to mean much. */
const MAX_WRITES = 4;

/** The related code of these changes, in at most `room` tokens. `references` must expect them. */
export async function relatedCode(
  changes: readonly Change[],
  repo: RepoView,
  references: References,
  shown: ShownLines,
  room: number,
): Promise<string> {
  const places = roundRobin(changes.map((change) => placesFor(change, repo, references, shown)));
  return viewExcerpts(await collectExcerpts(places, repo.head, shown, { room, perPlace: room * MAX_PLACE_SHARE }));
}

/** Most useful first. It is a generator, so that nothing is searched for once the room is used up. */
async function* placesFor(
  change: Change,
  repo: RepoView,
  references: References,
  shown: ShownLines,
): AsyncGenerator<Place> {
  const file = await syntaxOf(change.path, repo.head);
  const added = changedLineNumbers(change, "added");
  const edits = (await references.editsOf(change)).filter((edit) => isInWindow(edit, change));
  const unseen = (found: Reference[], limit: number): Place[] =>
    found
      .filter(({ path, line }) => shown.unseen(path, [line]).length > 0)
      .slice(0, limit)
      .map((reference) => ({ ...reference, margin: MARGIN }));

  yield* unseen(await references.toFile(change, MAX_AFFECTED_USERS), MAX_AFFECTED_USERS);
  for (const edit of edits.filter(({ status }) => status === "removed" || status === "redefined")) {
    yield* unseen(await references.to(edit, change, 2 * MAX_AFFECTED_USERS), MAX_AFFECTED_USERS);
  }

  const uses = file?.uses.filter(({ line }) => added.has(line)) ?? [];
  const project = await references.project();
  const used = (wanted: readonly Use[]): AsyncIterable<Place> | Place[] =>
    file ? definitionsUsed(wanted, file, project, shown) : [];
  const calls = uses.filter(({ role }) => role === "call");
  let callees = 0;
  for await (const callee of used(calls)) {
    yield callee;
    if (++callees === FIRST_CALLEES) yield* await conventionFor(change, edits, repo, shown);
  }
  if (callees < FIRST_CALLEES) yield* await conventionFor(change, edits, repo, shown);
  yield* used(uses.filter(({ role }) => role !== "call"));

  if (file) yield* unseen(writesOf(uses, file), 2 * MAX_WRITES);
  const edited = edits.filter(({ status, definition }) => status === "edited" && definition.kind === "function");
  for (const edit of edited.slice(0, MAX_EDITED_FUNCTIONS))
    yield* unseen(await references.to(edit, change, MAX_CALLERS), MAX_CALLERS);
}

/** The definitions that these uses refer to, except those already shown. */
async function* definitionsUsed(
  uses: readonly Use[],
  file: FileSyntax,
  project: Project,
  shown: ShownLines,
): AsyncGenerator<Place> {
  const distinct = new Map(uses.map((use) => [`${use.receiver?.name}.${use.name}`, use]));
  for (const use of [...distinct.values()].slice(0, MAX_RESOLVED_USES)) {
    const targets = await resolve(use, file, project);
    const implemented = targets.filter(({ definition }) => !definition.isPrototype);
    if (targets[0] && implemented.length === 0) implemented.push(...(await implementationOf(targets[0], project)));
    const best = (implemented.length > 0 ? implemented : targets).slice(0, MAX_OVERLOADS);
    for (const {
      file: { path },
      definition,
    } of best.flatMap((target) => worthShowing(target, use))) {
      const isUnseen = shown.unseen(path, [definition.end]).length > 0;
      if (isUnseen && (isTest(file.path) || !isTest(path))) yield { path, definition };
    }
  }
}

function worthShowing(target: Target, use: Use): Target[] {
  const { file, definition } = target;
  if (definition.kind === "local") return [];
  if (definition.kind !== "type" || lengthOf(definition) <= MAX_TYPE_LINES) return [target];
  const constructors = file.definitions.filter((each) => each.parent === definition && isConstructor(each));
  return use.role === "call" ? constructors.slice(0, 1).map((each) => ({ file, definition: each })) : [];
}

/** Where the same file sets a member that the new lines use. */
function writesOf(uses: readonly Use[], { path, uses: all }: FileSyntax): Reference[] {
  const members = new Set(uses.flatMap(({ name, receiver }) => (receiver && isCompound(name) ? name : [])));
  const writes = all.filter(({ name, receiver, role }) => role === "write" && receiver && members.has(name));
  return [...members].flatMap((member) => {
    const own = writes.filter(({ name }) => name === member);
    return own.length > MAX_WRITES ? [] : own.map(({ line }) => ({ path, line }));
  });
}

/** A window of a large diff has only some of its file's edits. */
function isInWindow({ status, definition }: Edit, { hunks, status: fileStatus }: Change): boolean {
  const side = status === "removed" ? "oldLine" : "newLine";
  const [first, last] = [hunks[0]?.lines[0]?.[side] ?? 0, hunks.at(-1)?.lines.at(-1)?.[side] ?? 0];
  return fileStatus === "deleted" || (definition.start <= last && definition.end >= first);
}

/** One item of each source in turn, so that every file of a group gets its share. */
async function* roundRobin<Item>(sources: AsyncIterator<Item>[]): AsyncGenerator<Item> {
  for (let source = sources.shift(); source; source = sources.shift()) {
    const next = await source.next();
    if (next.done) continue;
    yield next.value;
    sources.push(source);
  }
}
