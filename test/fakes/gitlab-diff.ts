// The checks that GitLab makes of a note: its place in the diff, and the commands in its text.
import { fromMarkdown } from "mdast-util-from-markdown";

/** Whether the position is a line of a version's diff, named as GitLab's API documents it. */
export function isOnDiff(position, versions) {
  const { position_type, base_sha, start_sha, head_sha, old_path, new_path, old_line, new_line } = position;
  const version = versions.find(
    ({ base, start, head }) => base === base_sha && start === start_sha && head === head_sha,
  );
  if (!version || position_type !== "text") return false;

  const { repo, base, head } = version;
  const entries = repo
    .git("diff", "--name-status", "-z", "-M", base, head)
    .matchAll(/R\d+\0(.*?)\0(.*?)\0|[AMD]\0(.*?)\0/gs);
  const paths = [...entries].map(([, from, to, same]) => [from ?? same, to ?? same]);
  if (!paths.some(([from, to]) => from === old_path && to === new_path)) return false;

  const patch = repo.git("--literal-pathspecs", "diff", "-M", base, head, "--", old_path, new_path);
  let [before, after] = [];
  for (const line of patch.slice(patch.indexOf("\n@@") + 1).split("\n")) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    if (hunk || line.startsWith("\\")) continue;
    const numbers = [line.startsWith("+") ? undefined : before++, line.startsWith("-") ? undefined : after++];
    if (numbers[0] === old_line && numbers[1] === new_line) return true;
  }
  return false;
}

/** Stricter than GitLab, which spares most code blocks. `/ocr` is no command of its own. */
export function quickActionsIn(body) {
  return body.replaceAll("\r", "").match(/^\/(?!ocr\b)[a-z_]+( .*)?$/gim) ?? [];
}

/** The file after "Apply suggestion" on a note. */
export function applySuggestion({ body, position }, text) {
  const { lang, value } = fromMarkdown(body).children.find((node) => node.lang?.startsWith("suggestion"));
  const [above, below] = /^suggestion:-(\d+)\+(\d+)$/.exec(lang).slice(1).map(Number);
  const replacement = value === "" ? [] : value.split("\n");
  return text
    .split("\n")
    .toSpliced(position.new_line - 1 - above, above + 1 + below, ...replacement)
    .join("\n");
}
