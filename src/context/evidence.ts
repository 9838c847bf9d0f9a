// What the verifier is shown: each finding, and the code that it is about.

import type { Change } from "../diff/change.ts";
import { type Draft, isAtLeast } from "../findings/finding.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import { unitOf } from "../select/unit.ts";
import type { Span } from "../syntax/definitions.ts";
import { syntaxOf } from "../syntax/file.ts";
import type { Workspace } from "./first-request.ts";
import { element, notice, paragraphs, prose } from "./prompts.ts";
import { relatedCode } from "./related.ts";
import { spansAround } from "./surroundings.ts";
import { lineNumbersOf, type ShownLines, viewChange, viewLines } from "./view.ts";

const MAX_QUOTE_TOKENS = 100;
/** A finding that can block a merge comes with its whole function. The others come with a few lines. */
const SERIOUS_CONTEXT = { definition: 80, margin: 10 };
const MINOR_CONTEXT = { definition: 12, margin: 3 };
/** For the definitions that the lines of serious findings use. */
const RELATED_TOKENS = 1_200;
/** For a finding with no line, which is shown with its file's diff. */
const MAX_DIFF_TOKENS = 2_000;

export function viewFinding(draft: Draft, id: string, isNew: boolean): string {
  const { path, start_line, severity, content, existing_code } = draft;
  // Located lines are shown in the evidence, so only removed or unlocated code is quoted.
  const quote = start_line > 0 && !draft.removed ? "" : clip(existing_code.trim(), MAX_QUOTE_TOKENS);
  const text = [content, quote && `On: ${quote}`, !isNew && notice("recheck")].filter(Boolean).join("\n");
  return prose("finding", text, { id, path, line: start_line || undefined, severity });
}

export async function evidenceFor(
  drafts: readonly Draft[],
  workspace: Workspace,
  shown: ShownLines,
  room: number,
): Promise<string> {
  const { repo, plan } = workspace;
  const views: string[] = [];
  const seriousParts: Change[] = [];
  for (const path of new Set(drafts.map((draft) => draft.path))) {
    const here = drafts.filter((draft) => draft.path === path);
    const lines = (await repo.head.read(path)) ?? [];
    const syntax = await syntaxOf(path, repo.head);
    const spans = here
      .filter(({ start_line }) => start_line > 0)
      .flatMap((draft) => [
        spanOf(draft),
        ...spansAround(syntax, draft.start_line, isSerious(draft) ? SERIOUS_CONTEXT : MINOR_CONTEXT),
      ]);
    const numbers = lineNumbersOf(spans, lines.length);
    shown.add(path, numbers);

    const change = await repo.change(path);
    if (!change) {
      const start =
        here.some(({ start_line }) => start_line === 0) && lineNumbersOf([{ start: 1, end: 100 }], lines.length);
      views.push(element("code", viewLines(lines, start ? [...new Set([...start, ...numbers])] : numbers), { path }));
    } else if (here.some(({ start_line }) => start_line === 0)) {
      views.push(clip(viewChange(change, lines, numbers), MAX_DIFF_TOKENS));
    } else {
      views.push(viewChange(partOf(change, numbers), lines, numbers));
      const flagged = lineNumbersOf(here.filter(isSerious).map(spanOf), lines.length);
      if (flagged.length > 0) seriousParts.push(partOf(change, flagged));
    }
  }

  const left = Math.min(RELATED_TOKENS, room - estimateTokens(views.join("")));
  const references = await plan.referencesFor(unitOf(seriousParts));
  return paragraphs(...views, element("related", await relatedCode(seriousParts, repo, references, shown, left)));
}

function isSerious({ severity }: Draft): boolean {
  return isAtLeast(severity, "high");
}

function spanOf({ start_line, end_line }: Draft): Span {
  return { start: start_line, end: end_line };
}

/** The change, with only these lines of the head and the removed lines beside them. */
function partOf(change: Change, numbers: readonly number[]): Change {
  const wanted = new Set(numbers);
  const lines = change.hunks
    .flatMap((hunk) => hunk.lines)
    .filter(({ kind, newLine }) => wanted.has(newLine) || (kind === "removed" && wanted.has(newLine - 1)));
  return { ...change, hunks: [{ lines }] };
}
