// Colour for a line of code in any language: a guess from the line and its file's name, which never changes its text.
import { type Content, html } from "./markup.ts";

const KEYWORDS = `async await break case catch class const continue def defer elif else enum except export extends false
  False finally fn for from func function if impl import in interface let match new nil None not null of private pub
  public raise return static struct switch throw true True try undefined var void while with yield`.split(/\s+/);

const KINDS = ["comment", "string", "number", "keyword"];
/** In these `//` is no comment, and in most others `#` is none. */
const HASH_COMMENTS = /(\.(pyi?|rb|sh|bash|zsh|ya?ml|toml|tf|pl|r|exs?|ps1|cmake)|Dockerfile|Makefile)$/i;

const tokens = (comment: string): RegExp =>
  new RegExp(
    [
      String.raw`(?<comment>(?<=^|\s)(?:${comment}))`,
      String.raw`(?<string>(?<quote>["'\x60])(?:\\.|(?!\k<quote>)[^\\])*\k<quote>)`,
      String.raw`(?<number>\b\d[\w.]*)`,
      String.raw`(?<keyword>(?<![\w.$])(?:${KEYWORDS.join("|")})\b)`,
    ].join("|"),
    "g",
  );
const [WITH_HASH, WITH_SLASH] = [tokens("#.*"), tokens(String.raw`//.*|/\*.*?(?:\*/|$)`)];

export function highlighted(line: string, path: string): Content {
  const parts: Content[] = [];
  let end = 0;
  for (const { 0: token, index, groups } of line.matchAll(HASH_COMMENTS.test(path) ? WITH_HASH : WITH_SLASH)) {
    parts.push(line.slice(end, index), html`<span class="${KINDS.find((kind) => groups?.[kind])}">${token}</span>`);
    end = index + token.length;
  }
  return [...parts, line.slice(end)];
}
