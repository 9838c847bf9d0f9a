// What the look at the whole change is shown: every file's name, then outlines, then as many diffs as fit.

import type { Change } from "../diff/change.ts";
import { byPath } from "../git/snapshot.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { diffTokens, linesInHunks, lineTokens } from "../select/unit.ts";
import { outlineDefinitions } from "../syntax/edits.ts";
import { indentOf } from "../syntax/words.ts";
import { element, notice, paragraphs, prose } from "./prompts.ts";
import { type ShownLines, viewChange } from "./view.ts";

/** The share of the room that outlines may take. Diffs get what they leave. */
const OUTLINE_SHARE = 0.8;
const MAX_OUTLINE_LINES = 16;
const MAX_OUTLINE_LINE_TOKENS = 40;
const MAX_DOCUMENT_TOKENS = 2_500;

/** `files` come riskiest first. Within `room` tokens, which the names alone may pass up to `maxTokens`. */
export async function viewWholeChange(
  files: readonly Change[],
  repo: RepoView,
  shown: ShownLines,
  room: number,
  maxTokens: number,
): Promise<string> {
  const outlines = new Map<Change, string>();
  let left = room;
  for (const change of files) {
    if (left < room * (1 - OUTLINE_SHARE)) break;
    const outline = (await outlineDefinitions(change, repo.head)) || outermostLines(change);
    if (outline) outlines.set(change, outline);
    left -= estimateTokens(outline);
  }

  // Small edits are the ones that wire the parts together, and a file with no outline is otherwise only a name.
  const cost = (change: Change): number => diffTokens([change]) * (outlines.has(change) ? 2 : 1);
  const diffs = new Map<Change, string>();
  for (const change of files.filter(({ status }) => status !== "deleted").sort((a, b) => cost(a) - cost(b))) {
    if (diffTokens([change]) > left) continue;
    diffs.set(change, viewChange(change));
    shown.addDiff(change);
    left -= diffTokens([change]) - estimateTokens(outlines.get(change) ?? "");
  }

  const views = files
    .toSorted(byPath)
    .flatMap(
      (change) => diffs.get(change) ?? (element("outline", outlines.get(change) ?? "", { path: change.path }) || []),
    );
  const names = clip(repo.changes.map(describeFile).join("\n"), maxTokens - estimateTokens(views.join("\n")));
  return paragraphs(prose("whole_change", names), ...views);
}

/** An outline for a file with no grammar: the added lines that open its least indented blocks. */
function outermostLines({ hunks }: Change): string {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter(({ text }) => /\S/.test(text));
  return lines
    .filter(({ kind, text }, at) => kind === "added" && indentOf(lines[at + 1]?.text ?? "") > indentOf(text))
    .sort((a, b) => indentOf(a.text) - indentOf(b.text))
    .slice(0, MAX_OUTLINE_LINES)
    .sort((a, b) => a.newLine - b.newLine)
    .map(({ newLine, text }) => `+${newLine}|${clip(text.trim(), MAX_OUTLINE_LINE_TOKENS)}`)
    .join("\n");
}

/** The diffs of changed docs, smallest first, within `room` tokens. */
export async function viewDocuments(documents: readonly Change[], repo: RepoView, room: number): Promise<string> {
  const views: string[] = [];
  let left = room;
  for (const [at, document] of documents.toSorted((a, b) => a.insertions - b.insertions).entries()) {
    const share = Math.min(MAX_DOCUMENT_TOKENS, Math.max(left / (documents.length - at), Math.min(left, 300)));
    if (share < 100) break;
    const whole = await repo.withHunks(document);
    const start = firstLines(whole, share);
    const view = paragraphs(viewChange(start), linesInHunks(start) < linesInHunks(whole) ? notice("document-cut") : "");
    views.push(view);
    left -= estimateTokens(view);
  }
  return paragraphs(...views);
}

function firstLines(change: Change, tokens: number): Change {
  let left = tokens;
  const lines = change.hunks
    .flatMap((hunk) => hunk.lines)
    .filter((line) => {
      left -= lineTokens(line);
      return left >= 0;
    });
  return { ...change, hunks: [{ lines }] };
}

function describeFile({ path, oldPath, status, insertions, deletions }: Change): string {
  const how = oldPath ? ` (from ${oldPath})` : status === "modified" ? "" : ` (${status})`;
  return `${path}${how} +${insertions} -${deletions}`;
}
