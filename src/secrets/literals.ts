// Where a value ends. Each reader takes the rest of a line, from the value's first character, and follows the format's
// own rules for escaping: stopping early would leak the value's tail, and stopping late would hide code.
import type { Span } from "./secret.ts";
import type { Syntax } from "./syntax.ts";

/** The value without its quotes, as offsets into the rest of the line. */
export interface Literal extends Span {
  /** The parts of the value that the language runs, beyond those that any template may hold. */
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
