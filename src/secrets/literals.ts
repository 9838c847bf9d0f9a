// Where a value ends. Each reader takes the rest of a line, from the value's first character, and follows the format's
// own rules for escaping: stopping early would leak the value's tail, and stopping late would hide code.
import type { Span } from "./secret.ts";

/** The value without its quotes, as offsets into the rest of the line. */
export interface Literal extends Span {
  /** Matches code that this language runs inside the value, such as `{x}` in a Python f-string. */
  runs?: RegExp;
  /** Without quotes in code or prose, so it may be a variable. */
  unquoted?: boolean;
}

export const BRACES = /\{.*\}/;
export const BACKTICKS = /(?<!\\)(?:\\\\)*`.*`/;

/** A prefix such as Python's `rb` or C#'s `@`, the backslashes of a string inside a string, and the quote. */
const OPENING = /^([bruf]{1,2}|r#|u8|[LNEs]|[@$]{1,2})?(\\{0,7})("""|'''|["'`])/;
const QUOTES_WITHOUT_BACKSLASH: Partial<Record<Syntax, string>> = {
  shell: "'",
  yaml: "'",
  settings: "'",
  powershell: `'"`,
  sql: `'"`,
  xml: `'"`,
};

export function readQuoted(rest: string, syntax: Syntax): Literal | undefined {
  const [, prefix = "", nesting = "", quotes = ""] = OPENING.exec(rest) ?? [];
  const quote = quotes.charAt(0);
  // Outside Go, JavaScript and Markdown, backticks hold a command.
  if (
    quote === "" ||
    (quote === "`" && ((syntax !== "code" && syntax !== "prose") || /\s/.test(rest.split("`", 2)[1] ?? "")))
  )
    return undefined;

  const isVerbatim = prefix.includes("@") && syntax !== "objc";
  const isRaw = isVerbatim || prefix === "r#" || QUOTES_WITHOUT_BACKSLASH[syntax]?.includes(quote);
  const closing = isRaw || !rest.includes(quotes, prefix.length + 3) ? quote : quotes;
  const start = prefix.length + nesting.length + closing.length;
  const runs = /[f$]/.test(prefix)
    ? BRACES
    : (syntax === "shell" || syntax === "prose") && quote === '"'
      ? BACKTICKS
      : undefined;

  let backslashes = 0;
  for (let at = start; at < rest.length; at++) {
    if (syntax === "powershell" && quote === '"' && rest[at] === "`") at++;
    else if (rest.startsWith(closing, at)) {
      // Each level of nesting doubles the backslashes, and adds one before a quote.
      const level = 2 * (nesting.length + 1);
      const isEscaped = !isRaw && backslashes % level === level - 1;
      const isDoubled = closing === quote && syntax !== "shell" && rest.startsWith(nesting + quote, at + 1);
      if (!isEscaped && !isDoubled) return { start, end: Math.max(start, at - nesting.length), runs };
      if (!isEscaped) at += nesting.length + 1;
    }
    backslashes = rest[at] === "\\" ? backslashes + 1 : 0;
  }
  return undefined;
}

/** One argument of a command, which may join several quoted and escaped parts: `'it'\''s'`. */
export function readShellWord(rest: string): Literal | undefined {
  const word = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"`\\;&|<>()])+/.exec(rest)?.[0] ?? "";
  if (rest[word.length] === "(" || rest[word.length] === "`") return undefined;
  const margin = /^(["']).*\1$/.test(word) ? 1 : 0;
  const outsideSingleQuotes = word.replace(/\\.|'[^']*'|("(?:\\.|[^"\\])*")/g, "$1");
  return { start: margin, end: word.length - margin, runs: BACKTICKS.test(outsideSingleQuotes) ? /`.*`/ : undefined };
}

/** The value of a setting that has its line to itself. */
export function readSetting(rest: string, syntax: Syntax): Literal | undefined {
  const quoted = /^["']/.test(rest) ? readQuoted(rest, syntax) : undefined;
  if (quoted && /^["']+[,;]?(?:\s+[#;].*|\s*)$/.test(rest.slice(quoted.end))) return quoted;
  if (syntax === "yaml" && /^[[{*&!|>#]/.test(rest)) return undefined;
  // In a properties file, " #" is part of the value. Only words make it a comment.
  const comment = rest.search(syntax === "yaml" ? /\s#/ : /\s[#;] ?[A-Za-z][a-z]+(?: |$)/);
  return { start: 0, end: rest.slice(0, comment < 0 ? undefined : comment).trimEnd().length };
}

/** Up to the first of `stops` that has no backslash before it, or the end of the line. */
export function readUntil(rest: string, stops: string): Literal {
  let end = 0;
  while (end < rest.length && !stops.includes(rest.charAt(end))) end += rest[end] === "\\" ? 2 : 1;
  return { start: 0, end: Math.min(end, rest.length) };
}

/** One value of `Server=db;Password=...;`, inside a string with the quote `enclosing`. */
export function readConnectionValue(rest: string, enclosing: string | undefined): Literal {
  const wrapped = /^(?:'(?:''|[^'])*'|\{(?:\}\}|[^}])*\}|\\".*?\\")(?=[;"]|$)/.exec(rest)?.[0];
  if (wrapped && !wrapped.startsWith(enclosing ?? "\n")) {
    // ODBC's braces stay part of the value, since they may be those of an interpolation.
    const margin = wrapped.search(/(?<=^(?:'|\\"))|^\{/);
    return { start: margin, end: wrapped.length - margin };
  }
  // The semicolon of an XML entity ends nothing.
  return readUntil(
    rest.replace(/&(?:amp|lt|gt|quot|apos);/g, (entity) => "_".repeat(entity.length)),
    `;${enclosing ?? ""}`,
  );
}

export function readXmlText(rest: string): Literal | undefined {
  const cdata = "<![CDATA[";
  const [start, end] = rest.startsWith(cdata) ? [cdata.length, rest.indexOf("]]>")] : [0, rest.search(/<|$/)];
  return end > start && (end === rest.length || /^(?:<\/|\]\]>)/.test(rest.slice(end))) ? { start, end } : undefined;
}

/** Text without quotes where code may stand. It holds no bracket, so it can hide no call. */
export function readWord(rest: string, syntax: Syntax): Literal | undefined {
  const pattern =
    syntax === "prose"
      ? /^[\w+/][^\s"'`()[\]{}\\]*(?<![;,.])(?=[;,.]?(?:[\s"'`\\]|$))/
      : /^[\w+/][\w+/=.~@#%^*!$-]*(?=[\s"'`;&,<\\]|$)/;
  const word = pattern.exec(rest)?.[0];
  if (word === undefined) return undefined;
  const isNoVariable = syntax === "prose" && /\d/.test(word) && /[&#!@%^~]/.test(word);
  return { start: 0, end: word.length, unquoted: !isNoVariable };
}

// A file's syntax decides where a value ends, and whether text without quotes is data or code.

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
