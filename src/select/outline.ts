// A deleted file in a few lines: what it declared.

import type { Change, DiffLine } from "../diff/change.ts";
import { codeLinesOf, type FileSyntax } from "../syntax/file.ts";
import { indentOf, startsLikeComment } from "../syntax/words.ts";
import { lineTokens } from "./unit.ts";

const MAX_LINE_LENGTH = 200;

/** Declarations that define no name in code: Terraform blocks, SQL statements, Kubernetes objects, test cases. */
const DECLARATION =
  /^(resource|module|data) "|^(create|alter|drop|grant|revoke) |^kind:|^ {0,2}name:|^\s*(describe|it|test)[ (]["'`]/i;

/**
 * The change with only its most telling lines, within `maxTokens`: declarations, then the least indented. It keeps the
 * count of `deletions`, which is how an outline is told from a whole diff.
 */
export function outlineOf(change: Change, maxTokens: number, syntax?: FileSyntax): Change {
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
