// What is special about the text of a note on GitLab.
import type { CommentFormat } from "../discussion/forum.ts";
import { uriOf } from "../report/sarif.ts";

/** GitLab takes a million characters, but is slow to render that many. */
const MAX_NOTE_BYTES = 250_000;
const MAX_LINES_ABOVE = 100;

export function commentFormat(projectUrl: string): CommentFormat {
  return {
    limit: MAX_NOTE_BYTES,
    link({ path, start_line, end_line }, commit) {
      const lines = start_line > 0 ? `#L${start_line}-${end_line}` : "";
      return `${projectUrl}/-/blob/${commit}/${uriOf(path)}${lines}`;
    },
    // A thread sits on its anchor's last line, and the fence reaches up from there.
    suggestionFence({ start, end }, code) {
      const above = end.newLine - start.newLine;
      return above <= MAX_LINES_ABOVE && withoutQuickActions(code) === code ? `suggestion:-${above}+0` : undefined;
    },
  };
}

/**
 * GitLab deletes every CR, then runs a line that starts with `/command` as the token's user. It spares code blocks, but
 * its versions disagree on where one ends, so no line at all may start that way.
 */
export function withoutQuickActions(text: string): string {
  return text.replaceAll("\r", "").replace(/^\/(?=\p{L})/gmu, " /");
}
