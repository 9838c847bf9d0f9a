// What the verifier is shown: the part of what the finder saw that bears on its findings.

import type { Change } from "../diff/change.ts";
import type { Draft } from "../findings/finding.ts";
import { estimateTokens } from "../model/tokens.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { diffTokens } from "../select/unit.ts";
import { definitionAt, syntaxOf } from "../syntax/file.ts";
import { isDistinctive, wordsOf } from "../syntax/words.ts";
import { gather, type Place, viewExcerpts } from "./excerpts.ts";
import { element, paragraphs } from "./prompts.ts";
import type { Shown } from "./shown.ts";
import { around } from "./surroundings.ts";
import { linesOf, viewChange, viewLines } from "./view.ts";

const REACH = { definition: 100, margin: 12 };
const MENTION_MARGIN = 4;
const MENTION_TOKENS = 1_200;
/** A diff up to this size is shown whole; of a larger one, the lines near the findings. */
const WHOLE_DIFF_TOKENS = 1_200;

export async function evidenceFor(
  drafts: readonly Draft[],
  own: readonly Change[],
  repo: RepoView,
  seen: Shown,
  shown: Shown,
  room: number,
): Promise<string> {
  const views: string[] = [];
  for (const path of new Set(drafts.map((draft) => draft.path))) {
    const lines = (await repo.head.read(path)) ?? [];
    const syntax = await syntaxOf(path, repo.head);
    const here = drafts.filter((draft) => draft.path === path);
    const spans = here
      .filter((draft) => draft.start_line > 0)
      .flatMap((draft) => [
        { start: draft.start_line, end: draft.end_line },
        ...around(syntax, draft.start_line, REACH),
      ]);
    const numbers = linesOf(spans, lines.length);
    const change = own.find((other) => other.path === path) ?? (await repo.change(path));
    const part = change && (here.some((draft) => draft.start_line === 0) ? change : near(change, numbers));
    views.push(part ? viewChange(part, lines, numbers) : element("code", viewLines(lines, numbers), { path }));
    shown.add(path, numbers);
    if (part) shown.addDiff(part);
  }
  // A finding on another file is about what the agent's own files did to it.
  if (!drafts.every((draft) => own.some((change) => change.path === draft.path))) {
    views.push(
      ...own
        .filter((change) => !drafts.some((draft) => draft.path === change.path))
        .map((change) => viewChange(change)),
    );
  }

  const left = Math.min(MENTION_TOKENS, room - estimateTokens(views.join("")));
  const related = await gather(await mentions(drafts, repo, seen, shown), repo.head, shown, { room: left });
  return paragraphs(...views, element("related", viewExcerpts(related)));
}

function near(change: Change, numbers: readonly number[]): Change {
  if (diffTokens([change]) <= WHOLE_DIFF_TOKENS) return change;
  const wanted = new Set(numbers);
  const lines = change.hunks
    .flatMap((hunk) => hunk.lines)
    .filter((line) => wanted.has(line.newLine) || wanted.has(line.newLine - 1));
  return { ...change, hunks: [{ lines }], insertions: 0, deletions: 0 };
}

/** Lines that the finder saw and that hold names which its findings mention; rare names count for more. */
async function mentions(drafts: readonly Draft[], repo: RepoView, seen: Shown, shown: Shown): Promise<Place[]> {
  const names = new Set(drafts.flatMap((draft) => codeWords(draft.content)));
  const candidates: { path: string; line: number; names: string[] }[] = [];
  for (const [path, numbers] of seen.ever()) {
    const lines = (await repo.head.read(path)) ?? [];
    for (const line of shown.unseen(path, [...numbers])) {
      const held = [...new Set(wordsOf(lines[line - 1] ?? ""))].filter((word) => names.has(word));
      if (held.length > 0) candidates.push({ path, line, names: held });
    }
  }
  const counts = new Map<string, number>();
  for (const name of candidates.flatMap((candidate) => candidate.names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const weight = (held: string[]): number => held.reduce((sum, name) => sum + 1 / (counts.get(name) ?? 1), 0);

  const places: Place[] = [];
  for (const { path, line, names: held } of candidates.sort((a, b) => weight(b.names) - weight(a.names))) {
    const definition = definitionAt(await syntaxOf(path, repo.head), line, held);
    places.push(definition ? { path, definition } : { path, line, margin: MENTION_MARGIN });
  }
  return places;
}

/** The words of a comment that are code: in backticks, or shaped like an identifier. */
function codeWords(content: string): string[] {
  const quoted = (content.match(/`[^`]+`/g) ?? []).flatMap(wordsOf);
  return [...quoted, ...wordsOf(content).filter((word) => /_|[a-z][A-Z]/.test(word))].filter(isDistinctive);
}
