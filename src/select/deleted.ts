// Groups deleted files. If there are few, they are shown whole. If there are many, the model sees their names and
// outlines, and reads the ones it needs.

import { posix } from "node:path";
import type { Change, DiffLine } from "../diff/change.ts";
import { fileBefore } from "../syntax/edits.ts";
import { codeLinesOf, type FileSyntax, readSyntax } from "../syntax/file.ts";
import type { References } from "../syntax/references.ts";
import { indentOf, startsLikeComment } from "../syntax/words.ts";
import { isSensitive } from "./risk.ts";
import { diffTokens, lineTokens } from "./unit.ts";

/** The tokens that all deleted files of one kind share, and the limits for each file. */
const SHARED_TOKENS = 8_000;
const MIN_FILE_TOKENS = 30;
const MAX_FILE_TOKENS = 2_000;

const GROUP_TOKENS = 10_000;
const GROUP_FILES = 60;
/** Files that are still referenced are shown with their users, so fewer fit in a group. */
const REFERENCED_GROUP_FILES = 4;

/**
 * Puts each deleted file, whole or as an outline, in exactly one group. Referenced, sensitive and ordinary files are
 * grouped apart, so that one deleted policy is not lost among 500 deleted components.
 */
export async function groupDeletions(deleted: readonly Change[], references: References): Promise<Change[][]> {
  const referenced = new Set(await stillReferenced(deleted, references));
  const others = deleted.filter((change) => !referenced.has(change));
  const sensitive = others.filter(({ path }) => isSensitive(path));
  const ordinary = others.filter(({ path }) => !isSensitive(path));
  return [
    ...pack(await shorten([...referenced]), REFERENCED_GROUP_FILES),
    ...pack(await shorten(sensitive), GROUP_FILES),
    ...pack(await shorten(ordinary), GROUP_FILES),
  ];
}

async function shorten(changes: readonly Change[]): Promise<Change[]> {
  const allowance = Math.min(MAX_FILE_TOKENS, Math.max(MIN_FILE_TOKENS, SHARED_TOKENS / changes.length));
  const shortened: Change[] = [];
  for (const change of changes) {
    const isShort = diffTokens([change]) <= allowance;
    const syntax = isShort ? undefined : await readSyntax(change.path, fileBefore(change, []).lines);
    shortened.push(isShort ? change : outlineDeletion(change, allowance, syntax));
  }
  return shortened;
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

/** The deleted files that remaining code still imports or uses. */
async function stillReferenced(deleted: readonly Change[], references: References): Promise<Change[]> {
  async function isReferenced(change: Change): Promise<boolean> {
    if ((await references.toFile(change, 1)).length > 0) return true;
    for (const edit of await references.editsOf(change)) {
      if (!edit.definition.parent && (await references.to(edit, change, 1)).length > 0) return true;
    }
    return false;
  }

  await references.expect(deleted);
  const referenced: Change[] = [];
  for (const change of deleted) if (await isReferenced(change)) referenced.push(change);
  return referenced;
}

// The outline of a deleted file: the lines that show what it declared.

const MAX_LINE_LENGTH = 200;

/** Declarations that define no name in code: Terraform blocks, SQL statements, Kubernetes objects, test cases. */
const DECLARATION =
  /^(resource|module|data) "|^(create|alter|drop|grant|revoke) |^kind:|^ {0,2}name:|^\s*(describe|it|test)[ (]["'`]/i;

/**
 * Cuts the change to `maxTokens`, keeping declarations first, then the least indented lines. `deletions` keeps its full
 * count, which is how other code recognises an outline.
 */
export function outlineDeletion(change: Change, maxTokens: number, syntax?: FileSyntax): Change {
  const rankOf = ranking(syntax);
  const ranked = change.hunks
    .flatMap(({ lines }) => lines)
    .filter(({ text }) => text.length <= MAX_LINE_LENGTH && /\p{L}/u.test(text))
    .map((line) => ({ line, rank: rankOf(line) }))
    .sort((a, b) => a.rank - b.rank);

  const lines: DiffLine[] = [];
  let room = maxTokens;
  for (const { line } of ranked) {
    room -= lineTokens(line);
    if (room < 0 && lines.length > 0) break;
    lines.push(line);
  }
  return { ...change, hunks: [{ lines: lines.sort((a, b) => a.oldLine - b.oldLine) }] };
}

/** Lower comes first: declarations, other code, and then comments and imports. */
function ranking(syntax: FileSyntax | undefined): (line: DiffLine) => number {
  const named = syntax?.definitions.filter(({ name, kind }) => name !== "" && kind !== "local");
  const declarations = new Set(named?.map(({ signature }) => signature.start));
  const code = syntax && codeLinesOf(syntax);
  return ({ text, oldLine }) => {
    const isCode = code ? code.has(oldLine) : !startsLikeComment(text);
    const kind = DECLARATION.test(text) || declarations.has(oldLine) ? 0 : isCode ? 1 : 2;
    return kind * MAX_LINE_LENGTH + indentOf(text);
  };
}
