import { element, paragraphs, prompt, prose } from "../context/prompts.ts";
import type { ShownLines } from "../context/view.ts";
import { viewChange, viewLines } from "../context/view.ts";
import type { Change } from "../diff/change.ts";
import type { Comment, Draft } from "../findings/finding.ts";
import { placeComment } from "../findings/place.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import type { AgentContext } from "../tasks/task.ts";
import { askForText } from "../tasks/task.ts";

export interface Unplaced {
  comment: Comment;
  /** The file that the comment is kept on if this fails too. */
  path: string;
}

/** One narrow call that asks which lines a comment means, showing what its author had seen of the file. */
export async function requote(
  context: AgentContext,
  { comment, path }: Unplaced,
  own: readonly Change[],
  repo: RepoView,
  shown: ShownLines,
): Promise<Draft> {
  const paths = comment.path === undefined ? own.map((change) => change.path) : [path];
  const views = paths.map(async (candidate) => {
    const lines = (await repo.head.read(candidate)) ?? [];
    const seen = [...(shown.ever().get(candidate) ?? [])].sort((a, b) => a - b);
    const change = own.find((other) => other.path === candidate) ?? (await repo.change(candidate));
    return change ? viewChange(change, lines, seen) : element("code", viewLines(lines, seen), { path: candidate });
  });
  const question = paragraphs(
    prose("comment", comment.content),
    prose("quote", comment.existing_code),
    ...(await Promise.all(views)),
  );
  const answer = await askForText(context, "requote", prompt("requote"), question);

  const quote = /^```.*\n([\s\S]*?)\n```/m.exec(answer)?.[1] ?? answer;
  if (/^NONE\b/.test(quote)) return placeComment({ ...comment, existing_code: "" }, own, repo);
  // The suggestion was written for other lines.
  return placeComment(
    { ...comment, existing_code: quote, line_hint: undefined, suggestion_code: undefined },
    own,
    repo,
  );
}
