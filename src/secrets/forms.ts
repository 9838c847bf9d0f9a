// The ways to write a value next to a name such as `password`. Every pattern matches a bounded length of text.
import {
  type Literal,
  readConnectionValue,
  readQuoted,
  readSetting,
  readShellWord,
  readUntil,
  readWord,
  readXmlText,
  type Syntax,
} from "./literals.ts";
import type { Role } from "./names.ts";

/** The surroundings of a name. */
export interface Place {
  syntax: Syntax;
  /** The line up to the name. */
  before: string;
  /** The quote of the string that is open where the value starts. */
  enclosing: string | undefined;
}

export type Reader = (rest: string, place: Place) => Literal | Literal[] | undefined;

export interface Form {
  /** What stands between the name and the value. */
  separator: RegExp;
  /** Must match the line up to the end of the name. */
  prefix?: RegExp;
  only?: readonly Syntax[];
  /** Caps the name's role, for a form that often holds values other than credentials. */
  role?: Role;
  read: Reader;
}

const re = (parts: TemplateStringsArray, ...values: string[]): RegExp => new RegExp(String.raw(parts, ...values), "i");

/** The end of a name in quotes, brackets or bold. */
const CLOSE = String.raw`(?:\\{0,7}["']|\*\*)?\]?`;
const GAP = String.raw`[ \t]{0,60}`;
const BREAK = String.raw`\s{0,80}`;
const TYPE = String.raw`(?:\[\d*\]|\??: ?[&\w][\w&'<>[\].|? ]{0,30}?| (?:as )?string| \{ get; (?:\w+ )?\w+; \})?`;
const ASSIGN = String.raw`(?:=>|<-|[!=]==?|(?::|\?\??|\|\|)?=|:)`;
/** Other short attributes or keys, between a name and its `value`. */
const OTHER_KEYS = String.raw`(?:(?!name|key)\w{1,20}["']?${GAP}[:=][^\n]{1,120}?[\s,]{1,80}["']?){0,2}?`;
const VALUE_KEY = String.raw`${CLOSE}[\s,{]{1,80}\\?["']?${OTHER_KEYS}(?:(?:parameter|default)?value|default|content)${CLOSE}${GAP}[:=]${GAP}`;
const CONNECTION_KEY =
  /\b(?:server|host|data source|database|initial catalog|user(?: id|name)?|uid|accountname|endpoint|driver|dsn) ?=|jdbc:/i;

/** In `"password=" + input + "&"`, the quote after the name closes a string, and code follows. */
const quoted: Reader = (rest, { syntax, enclosing }) =>
  enclosing && rest.startsWith(enclosing) && !/^.\w[\w+/=!@#-]*["']/.test(rest) ? undefined : readQuoted(rest, syntax);

/** An argument of a command. It may start inside quotes: `curl -u 'ann:...'`. */
export const argument: Reader = (rest, place) => {
  const { syntax, enclosing, before } = place;
  if (!enclosing) return syntax === "shell" ? readShellWord(rest) : value(rest, place);
  const opensArgument = /^[^\s"']*$/.test(before.slice(before.lastIndexOf(enclosing) + 1));
  return opensArgument ? restOfString(rest, place) : value(rest, place);
};

function restOfString(rest: string, { syntax, enclosing }: Place): Literal | undefined {
  const whole = syntax === "shell" ? readShellWord(enclosing + rest) : readQuoted(enclosing + rest, syntax);
  return whole && { ...whole, start: 0, end: Math.max(0, whole.end - 1) };
}

const value: Reader = (rest, place) => quoted(rest, place) ?? readWord(rest, place.syntax);
const setting: Reader = (rest, { syntax }) => readSetting(rest, syntax);
const anyValue: Reader = (rest, place) =>
  (place.syntax === "yaml" ? setting(rest, place) : undefined) ?? quoted(rest, place);

const connectionValue: Reader = (rest, { before, enclosing, syntax }) => {
  const isData = enclosing !== undefined || syntax === "settings" || syntax === "yaml";
  return isData && CONNECTION_KEY.test(before + rest.slice(0, 200)) ? readConnectionValue(rest, enclosing) : undefined;
};

/** The first strings of an expression: `Secret::new("...")`, `config.password ?? "..."`, `login("ann", "...")`. */
const stringsOfExpression: Reader = (rest, { syntax, enclosing }) => {
  const literals: Literal[] = [];
  for (let offset = 0, count = 0; !enclosing && count < 3; count++) {
    const code = /^(?:[^"'`;:{}#/]|::|\?:){0,80}?(?=(?:\b[bruf]|@)?["'])/.exec(rest.slice(offset))?.[0];
    const start = offset + (code?.length ?? 0);
    const literal = code === undefined ? undefined : readQuoted(rest.slice(start), syntax);
    if (!literal) break;
    const isKey = /[\w)]\[$/.test(code ?? "");
    if (!isKey) literals.push({ ...literal, start: start + literal.start, end: start + literal.end });
    offset = start + literal.end + 1;
  }
  return literals;
};

/** The first form that fits a name and finds a value wins. */
export const FORMS: readonly Form[] = [
  // ${DB_PASSWORD:-...}, and Spring's ${db.password:...}
  {
    prefix: /\$\{[\w.-]+$/,
    separator: /^:(?![?+])[-=]?/,
    read: (rest, { syntax }) => ({ ...readUntil(rest, "}"), runs: syntax === "shell" ? /(?<!\\)`.*/ : undefined }),
  },
  // Server=db;Password=...;
  { prefix: /[;"'] ?\w+$/, separator: /^ ?=/, read: connectionValue },
  // https://host/?token=...&page=1
  { prefix: /\w[?&](?:amp;)?[\w.-]+$|\/\?[\w.-]+$/, separator: /^=/, role: "secret", read: queryValue },
  // "DB_PASSWORD=..." and "X-Api-Key: ...", as one string
  { prefix: /["'][\w.-]+$/, separator: /^=/, read: valueInString },
  { prefix: /["']\w+-[\w-]+$/, separator: /^: /, role: "token", read: valueInString },
  // db.password=..., password: ..., - DB_PASSWORD=...
  {
    only: ["settings"],
    prefix: /^[\s#;]*(?:export |\/\/\S*:)?[\w.-]+$/,
    separator: /^(?:[ \t]+[:?]=|[ \t]*[=:])[ \t]*/,
    read: setting,
  },
  {
    only: ["yaml"],
    prefix: /^[\s#-]*["']?[\w.-]+$/,
    separator: /^["']?(?:: +(?:&\w+ +|!!\w+ +)?|=)(?=\S)/,
    read: setting,
  },
  // password: |, with the value below
  { only: ["yaml"], separator: /^["']?: *[|>][+-]? *\r?\n +/, read: wholeLine },
  { only: ["yaml"], separator: /^["']?: *\r?\n +(?![ -]|\S+:(?:\s|$))/, read: setting },
  // - name: DB_PASSWORD, then value: ...; <add key="ApiKey" value="..."/>; variable "password" { default = "..."
  { prefix: /(?:[:=] *\\?["']?|["'])[\w.:/-]+$/, separator: re`^${VALUE_KEY}`, read: anyValue },
  // <key>password</key><string>...</string>; <setting name="Password"><value>...</value>
  { separator: re`^(?:</\w+|["'][^<>\n]{0,60})>${BREAK}<(?:value|string)>`, read: readXmlText },
  // <password>...</password>; <string name="api_key">...</string>
  { prefix: /<[\w:.-]+$/, separator: /^(?: [^<>\n]{0,80})?(?<!\/)>/, read: readElementText },
  { only: ["xml"], prefix: /(?:name|key)=["'][\w.-]+$/, separator: /^["'][^<>\n/]{0,80}>\s{0,80}/, read: readXmlText },
  // DB_PASSWORD=... and --password=... in a command
  { only: ["shell"], separator: /^=/, read: argument },
  {
    prefix: /(?:^|\s)(?:--?|(?:ENV|ARG) +)[\w-]+$/,
    separator: /^(?:=| +(?!--?[a-z-]+(?:[\s=]|$)))/,
    only: ["shell", "powershell"],
    read: argument,
  },
  { prefix: /[\s"'`]--[\w-]+$/, separator: /^ +(?!-)/, role: "token", read: argument },
  { prefix: /["']--[\w-]+$/, separator: re`^["'],${BREAK}(?!["']-)`, read: quoted },
  // password = "...", with a type, or with the value on the next line. `a ? "password" : "text"` is no assignment.
  { prefix: /^(?!.*\? *["'][\w.-]+$)/, separator: re`^${CLOSE}${TYPE}${GAP}${ASSIGN}${GAP}`, read: value },
  { separator: re`^${CLOSE}${TYPE}${GAP}${ASSIGN}${GAP}[(\\]?\r?\n${BREAK}(?!""")`, read: firstOperand },
  // A heredoc or a long string, and a list in YAML
  { separator: re`^${CLOSE}${GAP}[:=]${GAP}(?:<<[-~]?\w+|"""|'{3})\r?\n${GAP}`, role: "token", read: wholeLine },
  { only: ["yaml"], separator: /^["']?: *\r?\n *- +(?!\S+:(?:\s|$))/, role: "token", read: setting },
  // env.DB_PASSWORD ?? "...", getenv("DB_PASSWORD") or "..."
  {
    separator: re`^${CLOSE}\)?${GAP}(?:\|\||\?\?|\?:|or\b|\| ?default[ (]|\.(?:orElse|unwrap_or)\(|\{)${BREAK}`,
    read: quoted,
  },
  // os.getenv("DB_PASSWORD", "..."), define("DB_PASSWORD", "...")
  {
    prefix: /(?:env|property|define|fetch|get|put|set|default|config|header)\w{0,20}\( ?["':][\w.-]+$/i,
    separator: re`^["']?,${BREAK}(?:default ?[=:] ?)?`,
    read: quoted,
  },
  // setPassword("..."), builder.password("..."), password.equals("...")
  { prefix: /\b(?:set|with)\w+$|\.(?:password|secret|equals)$/, separator: re`^\(${BREAK}`, read: quoted },
  // #define PASSWORD "...", CREATE ROLE app PASSWORD '...', requirepass ...
  { only: ["settings"], prefix: /^\s*(?:machine .* )?[\w.-]+$/, separator: /^[ \t]+/, read: setting },
  { separator: /^[ \t]{1,60}(?=\\?[N@]?["'])/, read: quoted },
  // Markdown: **Password:** ..., | Password | ... |, and "the password is `...`"
  { only: ["prose"], separator: /^:\*\*[ \t]{1,60}/, read: value },
  { only: ["prose"], separator: /^(?:\*\*|`)?(?: {0,60}\| {1,60}|(?: is)? (?=`))/, role: "token", read: value },
  // Any other call, list or expression.
  { separator: re`^${CLOSE}(?:${TYPE}${GAP}${ASSIGN}|\()`, role: "token", read: stringsOfExpression },
  { prefix: /["'][\w.-]+$/, separator: re`^\\?["'],${BREAK}`, role: "token", read: quoted },
];

function wholeLine(rest: string): Literal {
  return { start: 0, end: rest.trimEnd().length };
}

function valueInString(rest: string, place: Place): Literal | undefined {
  if (!place.enclosing) return undefined;
  const inner = rest.startsWith(place.enclosing) ? undefined : readQuoted(rest, place.syntax);
  return inner && /^\\*["'](?:["'\s,;]|\\n)/.test(rest.slice(inner.end)) ? inner : restOfString(rest, place);
}

function queryValue(rest: string, { enclosing, syntax }: Place): Literal | undefined {
  const isData = enclosing !== undefined || syntax === "settings" || syntax === "yaml";
  return isData ? readUntil(rest, `&#" <${enclosing ?? ""}`) : readWord(rest, "code");
}

/** `List<Token> tokens` and `<password> is required` have no closing tag. */
function readElementText(rest: string): Literal | undefined {
  return rest.includes("</") ? readXmlText(rest) : undefined;
}

/** A string on the next line is the value, unless it is the first key of a block. */
function firstOperand(rest: string, place: Place): Literal | undefined {
  const literal = readQuoted(rest, place.syntax);
  return literal && !/^.\s*:/.test(rest.slice(literal.end)) ? literal : undefined;
}

/** Commands and statements that take a password with no name beside it. Each match ends where the password starts. */
export const PASSWORD_COMMANDS = new RegExp(
  [
    String.raw`\bidentified (?:with \w{1,40} )?by +`,
    String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n|;&]{0,120}? -p(?=\S)`,
    String.raw`\b(?:sshpass|(?:docker|podman|az|oc) login|sqlcmd|mongo(?:sh|dump)?)\b[^\n|;&]{0,120}? -p +`,
    String.raw`\bredis-cli\b[^\n|;&]{0,120}? -a +`,
    String.raw`\bcurl\b[^\n|;&]{0,200}? (?:-u|--user) +["']?[\w.@$-]{0,60}:`,
    String.raw`\s-pass(?:in|out)? ["']?pass:`,
    String.raw`\bConvertTo-SecureString +(?:-String +)?`,
  ].join("|"),
  "gi",
);
