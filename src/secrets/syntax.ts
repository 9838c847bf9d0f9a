// How a file writes its values. That decides where a value ends, and whether text without quotes is data or code.
import type { Span } from "./secret.ts";

export type Syntax = "shell" | "powershell" | "yaml" | "settings" | "xml" | "sql" | "objc" | "prose" | "code";

const BY_PATH: [Syntax, RegExp][] = [
  ["shell", /\.(?:sh|bash|zsh|ksh|fish|bat|cmd|envrc|bashrc|zshrc|profile|dockerfile)$/],
  ["powershell", /\.ps[dm]?1$/],
  ["yaml", /\.ya?ml(?:\.\w+)?$/],
  [
    "settings",
    /\.(?:properties|ini|cfg|cnf|conf|toml|env|service|npmrc|pypirc)(?:\.(?:example|sample|template|tmpl|tpl|dist|j2|in))?$/,
  ],
  ["xml", /\.(?:xml|config|plist|resx|\w\wproj|props|pubxml|xaml)$/],
  ["sql", /\.(?:sql|ddl|cql|vb|vbs|pas)$/],
  ["objc", /\.mm?$/],
  ["prose", /^$|\.(?:md|mdx|markdown|txt|rst|adoc|log|http)$/],
  ["settings", /(?:^|\/)(?:\.env(?:[._-][a-z]{3,})*|credentials|caddyfile|[._]netrc)$/],
  ["shell", /(?:^|\/)(?:dockerfile|containerfile|procfile)[^/]*$/],
];

const MAKEFILE = /(?:^|\/)(?:gnu)?makefile[^/]*$|\.mk$/i;
/** Keys under which CI systems and orchestrators keep shell commands. */
const SCRIPT_KEY = /^(?:run|(?:\w+_)?script|commands?|cmds?|shell|bash|sh|pwsh|args|entrypoint|runcmd)$/;
const YAML_LINE = /^([ \t]*(?:- +)?)(?:["']?([\w.-]+)["']?:(?=\s|$))?(.*)/gm;

/** Gives the syntax at an offset, for offsets in ascending order. Text that is no file has the path "". */
export function syntaxReader(text: string, path: string): (offset: number) => Syntax {
  const byPath = BY_PATH.find(([, pattern]) => pattern.test(path.toLowerCase()))?.[0];
  const isMakefile = MAKEFILE.test(path);
  const syntax = /^#!.{0,40}sh\b/.test(text) ? "shell" : isMakefile ? "settings" : (byPath ?? "code");
  // A workflow and a Makefile hold shell commands among their settings.
  const scripts = (isMakefile ? recipes(text) : syntax === "yaml" ? yamlBlocks(text, SCRIPT_KEY) : []).reverse();
  return (offset) => {
    while ((scripts.at(-1)?.end ?? Infinity) <= offset) scripts.pop();
    return (scripts.at(-1)?.start ?? Infinity) <= offset ? "shell" : syntax;
  };
}

/** All of a Makefile but its assignments. */
function recipes(text: string): Span[] {
  const lines = text.matchAll(/^(?!(?:export )?\w+ *[:?]?=).+/gm);
  return Array.from(lines, ({ 0: line, index }) => ({ start: index, end: index + line.length }));
}

/** What follows each of the keys, with all that is nested under it. A parser would refuse templates and hunks. */
export function yamlBlocks(text: string, keys: RegExp): Span[] {
  const blocks: Span[] = [];
  let open: { block: Span; indent: number } | undefined;
  for (const { 0: line, 1: indent = "", 2: key, 3: rest = "", index } of text.matchAll(YAML_LINE)) {
    if (line.trim() === "") continue;
    const end = index + line.length;
    if (open && indent.length > open.indent) {
      open.block.end = end;
    } else if (key !== undefined && keys.test(key)) {
      open = { block: { start: end - rest.length, end }, indent: indent.length };
      blocks.push(open.block);
    } else {
      open = undefined;
    }
  }
  return blocks;
}

/** Gives the quote of the string that an offset lies in, judged by its line, for offsets in ascending order. */
export function quoteReader(text: string): (offset: number) => string | undefined {
  let position = 0;
  let quote: string | undefined;
  return (offset) => {
    for (; position < offset; position++) {
      const character = text[position];
      if (character === "\n") quote = undefined;
      else if (character === "\\" && text[position + 1] !== "\n") position++;
      else if (character === quote) quote = undefined;
      else if (character === '"' || (character === "'" && !isApostrophe(text, position))) quote ??= character;
    }
    return quote;
  };
}

/** As in `don't`, or Rust's `&'static`. */
function isApostrophe(text: string, offset: number): boolean {
  return /^(?:\w\w'|.&'static)/.test(text.slice(Math.max(0, offset - 2), offset + 7));
}
