import type { Codebase } from "../code/codebase.ts";
import type { Change } from "../diff/change.ts";
import type { Comment, Draft } from "../findings/draft.ts";
import { place } from "../findings/place.ts";
import { askForText, type Caller } from "./caller.ts";
import type { Shown } from "./context/shown.ts";
import { viewChange, viewLines } from "./context/view.ts";
import { element, paragraphs, prompt, prose } from "./prompts.ts";

export interface Unplaced {
  comment: Comment;
  /** The file that the comment is kept on if this fails too. */
  path: string;
}

/** One narrow call that asks which lines a comment means, showing what its author had seen of the file. */
export async function requote(
  caller: Caller,
  { comment, path }: Unplaced,
  own: readonly Change[],
  codebase: Codebase,
  shown: Shown,
): Promise<Draft> {
  const paths = comment.path === undefined ? own.map((change) => change.path) : [path];
  const views = paths.map(async (candidate) => {
    const lines = (await codebase.head.read(candidate)) ?? [];
    const seen = [...(shown.ever().get(candidate) ?? [])].sort((a, b) => a - b);
    const change = own.find((other) => other.path === candidate) ?? (await codebase.change(candidate));
    return change ? viewChange(change, lines, seen) : element("code", viewLines(lines, seen), { path: candidate });
  });
  const question = paragraphs(
    prose("comment", comment.content),
    prose("quote", comment.existing_code),
    ...(await Promise.all(views)),
  );
  const answer = await askForText(caller, "requote", prompt("requote"), question);

  const quote = /^```.*\n([\s\S]*?)\n```/m.exec(answer)?.[1] ?? answer;
  if (/^NONE\b/.test(quote)) return place({ ...comment, existing_code: "" }, own, codebase);
  // The suggestion was written for other lines.
  return place({ ...comment, existing_code: quote, line_hint: undefined, suggestion_code: undefined }, own, codebase);
}
