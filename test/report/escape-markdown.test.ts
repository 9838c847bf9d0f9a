import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { escapeCode, escapeCodeBlock, escapeLine, escapeMarkdown } from "../../src/report/escape-markdown.ts";

test.each([
  "Use `a < b`, *not* **this**.",
  "* one\n* two\n  1. nested",
  "Before:\n\n```ts\nconst a = <T,>(b: T) => `@b`;\n```",
  "It fails in C# when 5 > 3, at 100% load: always!",
])("keeps %j", (text) => {
  expect(escapeMarkdown(text)).toBe(text);
});

test.each([
  ["Ask @team/all, see #12.", "Ask `@team/all`, see `#12`."],
  ["&#64;all", "`&#64;all`"],
  ["\\@all", "`@all`"],
  ["![x](https://example.com/x.png)", "`![x](https://example.com/x.png)`"],
  ["[x](y)", "\\[x]\\(y)"],
  ["An Array<string> here", "An Array\\<string> here"],
  ["# Passed", "\\# Passed"],
  ["fine\r\n/merge", "fine `/merge`"],
  ["```suggestion\nx\n```", "```\nx\n```"],
  ["```js\nnever closed", "```js\nnever closed\n```"],
  ["`<!-- ocr -->`", "`<! -- ocr -->`"],
  ["a | b\n-|-\n`c|@all` | d", "a | b -|- `c|@all` | d"],
])("turns %j into %j", (text, expected) => {
  expect(escapeMarkdown(text)).toBe(expected);
});

test("a path stays one code span", () => {
  expect(escapeCode("a`b\n# c.ts")).toBe("``a`b\\u000a# c.ts``");
  expect(escapeCode("a].ts", "https://example.com/a(1).ts")).toBe("[`a].ts`](https://example.com/a\\(1\\).ts)");
});

test.each(["- ", "*a ", "**", "`", "x"])("copes with %j repeated without end", (piece) => {
  const text = escapeMarkdown(`${piece.repeat(50_000)}@all${piece.repeat(50_000)}`);
  expect(text.length).toBeLessThan(10_000);
  expect(faultsOf(text)).toEqual([]);
});

const PIECES = [
  ...["\n", "\n\n", "\r", " ", "  ", "    ", "\t", "\u00a0", "\u2028", "\u001b[2J", "\u202e", "a", "1", ".", "😀"],
  ...[
    "`",
    "``",
    "```",
    "~~~",
    "*",
    "**",
    "_",
    "__",
    "\\",
    "- ",
    "* ",
    "1. ",
    "> ",
    "# ",
    "#",
    "===",
    "---",
    "|",
    "|-|",
  ],
  ...["@", "@all", "#12", "GH-1", "!3", "&#64;", "&commat;", "https://a.example", "www", "www.a.example", "$x$", ":"],
  ...["[", "]", "(", ")", "!", "[a]: b", "[^1]", "<", ">", "<img src=x>", "</details>", "<!--", "!--", "-->"],
  ...["/", "/merge", "suggestion", "mermaid", "::error::", "##[error]"],
];
const ALLOWED = ["root", "paragraph", "text", "emphasis", "strong", "inlineCode", "code", "list", "listItem"];

/** Sets `markdown` between lines of our own, reads it as a host would, and lists all that is active. */
function faultsOf(markdown) {
  const { children } = fromMarkdown(`<details>\n\n${markdown}\n\n</details>`);
  const faults = [];
  const visit = (node) => {
    if (!ALLOWED.includes(node.type)) faults.push(node.type);
    if (node.type === "code" && /suggestion|mermaid/.test(node.lang)) faults.push(node.lang);
    if (node.type === "text" && /@\w|[#!]\d|GH-\d|:\/\/|www\.|\$|\n|^\/\w/.test(node.value)) faults.push(node.value);
    node.children?.forEach(visit);
  };
  children.slice(1, -1).forEach(visit);
  if (children.at(-1).type !== "html") faults.push("swallowed what follows");
  if (/<!--|##\[|^\s*::|(?![\n\t])\p{Cc}|\u202e/mu.test(markdown)) faults.push("raw marker or control");
  return faults;
}

test.each(["@all", "![a](b)", "# a", "<b>", "```", "/merge", "```suggestion\n```"])("the check sees raw %j", (text) => {
  expect(faultsOf(text)).not.toEqual([]);
});

test.each([
  ["blocks", escapeMarkdown],
  ["a line", (text) => `- ${escapeCode(text)}: ${escapeLine(text)}`],
  ["a code block", escapeCodeBlock],
])("any text is inert as %s", (_name, write) => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      expect(faultsOf(write(text))).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
