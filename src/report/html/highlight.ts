// Colour for a line of code in any language: a guess from the line alone, which never changes its text.
import { type Content, html } from "./markup.ts";

const KEYWORDS = `async await break case catch class const continue def defer elif else enum except export extends false
  False finally fn for from func function if impl import in interface let match new nil None not null of private pub
  public raise return static struct switch throw true True try undefined var void while with yield`.split(/\s+/);

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>(?<=^|\s)(?:\/\/|# |\/\*).*)`,
    String.raw`(?<string>(?<quote>["'\x60])(?:\\.|(?!\k<quote>)[^\\])*\k<quote>)`,
    String.raw`(?<number>\b\d[\w.]*)`,
    String.raw`(?<keyword>(?<![\w.$])(?:${KEYWORDS.join("|")})\b)`,
  ].join("|"),
  "g",
);
const KINDS = ["comment", "string", "number", "keyword"];

export function highlighted(line: string): Content {
  const parts: Content[] = [];
  let end = 0;
  for (const { 0: token, index, groups } of line.matchAll(TOKEN)) {
    parts.push(line.slice(end, index), html`<span class="${KINDS.find((kind) => groups?.[kind])}">${token}</span>`);
    end = index + token.length;
  }
  return [...parts, line.slice(end)];
}
