// Finds values in places where a credential is likely, such as after `password =`. guesses.ts classifies them.
import { argument, FORMS, PASSWORD_COMMANDS, type Place, type Reader } from "./forms.ts";
import {
  BACKTICKS,
  BRACES,
  type Literal,
  quoteReader,
  readQuoted,
  readSetting,
  syntaxReader,
  yamlBlocks,
} from "./literals.ts";
import { findNames, type Role, roleOf, weakerRole } from "./names.ts";
import { spanOf } from "./secret.ts";

/** Its offsets are into the whole text. */
export interface Candidate extends Literal {
  role: Role;
  /** In `'password="' + input + '"'`, the text between the double quotes runs past the end of its string, into code. */
  leavesString?: boolean;
}

/** How many characters on each side of a name are matched against the forms. */
const MAX_CONTEXT = 400;
const MAX_VALUE_LENGTH = 10_000;
/** `password: ${DB_PASSWORD:-...}` has a value in a value. A limit keeps the time linear on `token=token=token=...`. */
const MAX_NESTING = 4;

export function findCandidates(text: string, path: string): Candidate[] {
  const found = [
    ...besideNames(text, path),
    ...inCommands(text, path),
    ...beforeNames(text, path),
    ...inSecretObjects(text),
  ];
  return withContinuations(
    text,
    found.filter(({ leavesString }) => !leavesString),
  );
}

/** More of a value, in the next string of a concatenation or on the next line of a block or a list. */
const CONTINUATION =
  /(?:["'] ?[+.\\]?\s{0,80}(?:[+.] ?)?["']|\r?\n[ \t]{0,80}(?:- )?)([\w+/-]{12,}={0,2})(?=["']|\r?$)/dmy;

function withContinuations(text: string, candidates: readonly Candidate[]): Candidate[] {
  const ends = new Set<number>();
  const more: Candidate[] = [];
  for (const candidate of candidates) {
    for (let end = candidate.end; !candidate.unquoted && !ends.has(end); ) {
      ends.add(end);
      CONTINUATION.lastIndex = end;
      const match = CONTINUATION.exec(text);
      if (match) {
        more.push({ ...spanOf(match), role: "hint" });
        end = CONTINUATION.lastIndex;
      }
    }
  }
  return [...candidates, ...more];
}

function* besideNames(text: string, path: string): Generator<Candidate> {
  const [syntaxAt, quoteAt] = [syntaxReader(text, path), quoteReader(text)];
  let outer: Candidate[] = [];
  for (const name of findNames(text)) {
    outer = outer.filter(({ end }) => end > name.start);
    if (outer.length >= MAX_NESTING) continue;

    const [syntax, quote] = [syntaxAt(name.start), quoteAt(name.start)];
    const before = lineBefore(text, name.start);
    const [prefix, after] = [before + text.slice(name.start, name.end), text.slice(name.end, name.end + MAX_CONTEXT)];
    for (const form of FORMS) {
      const separator = form.only?.includes(syntax) === false ? undefined : form.separator.exec(after)?.[0];
      if (separator === undefined || form.prefix?.test(prefix) === false) continue;
      const enclosing = separator.includes("\n") ? undefined : quoteReader((quote ?? "") + separator)(MAX_CONTEXT);
      const role = weakerRole(name.role, form.role ?? name.role);
      const found = read(text, name.end + separator.length, form.read, { syntax, before, enclosing }, role);
      yield* found;
      outer.push(...found);
      if (found.some(({ unquoted, leavesString }) => !unquoted && !leavesString)) break;
    }
  }
}

function* inCommands(text: string, path: string): Generator<Candidate> {
  const [syntaxAt, quoteAt] = [syntaxReader(text, path), quoteReader(text)];
  let end = 0;
  for (const command of text.matchAll(PASSWORD_COMMANDS)) {
    const start = command.index + command[0].length;
    if (start < end) continue;
    const place = { syntax: syntaxAt(start), before: lineBefore(text, start), enclosing: quoteAt(start) };
    for (const candidate of read(text, start, argument, place, "password")) {
      yield candidate;
      end = candidate.end;
    }
  }
}

/** `value` first, and then `name`: in one item of a YAML list, one XML tag or one JSON object. */
const VALUE_THEN_NAME =
  /(?:- value: +(?=.{1,500}\r?\n +name: ["']?([\w.-]{1,100}))|\bvalue"?[=:] ?(?=".{1,500}?",?\s{1,80}"?(?:name|key)"?[=:] ?"([\w.:-]{1,100})))/g;

function* beforeNames(text: string, path: string): Generator<Candidate> {
  const syntaxAt = syntaxReader(text, path);
  for (const { 0: separator, 1: inList, 2: inTag = "", index } of text.matchAll(VALUE_THEN_NAME)) {
    const [role, syntax] = [roleOf(inList ?? inTag), syntaxAt(index)];
    const reader: Reader = (rest) => (inList && syntax === "yaml" ? readSetting : readQuoted)(rest, syntax);
    if (role) yield* read(text, index + separator.length, reader, { syntax, before: "", enclosing: undefined }, role);
  }
}

/** Every value of a Kubernetes Secret is one, whatever its key. */
function* inSecretObjects(text: string): Generator<Candidate> {
  const kind = /^kind: ["']?Secret["']?\r?$/m;
  if (!kind.test(text)) return;
  const place: Place = { syntax: "yaml", before: "", enclosing: undefined };
  let offset = 0;
  for (const document of text.split(/^(?=---)/m)) {
    for (const { start, end } of kind.test(document) ? yamlBlocks(document, /^(?:data|stringData)$/) : []) {
      for (const key of document.slice(start, end).matchAll(/^ +[\w.-]+: +/gm)) {
        const valueStart = offset + start + key.index + key[0].length;
        yield* read(text, valueStart, (rest) => readSetting(rest, "yaml"), place, "token");
      }
    }
    offset += document.length;
  }
}

function read(text: string, offset: number, reader: Reader, place: Place, role: Role): Candidate[] {
  const ahead = text.slice(offset, offset + MAX_VALUE_LENGTH);
  const lineEnd = ahead.indexOf("\n");
  const rest = lineEnd < 0 ? ahead : ahead.slice(0, ahead[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd);
  return [reader(rest, place) ?? []].flat().map((literal) => ({
    ...literal,
    start: offset + literal.start,
    end: offset + literal.end,
    role,
    runs: literal.runs ?? runsInString(place),
    leavesString: holdsQuote(rest.slice(literal.start, literal.end), place),
  }));
}

/** What the language runs in the string that the name is in. */
function runsInString({ enclosing, before, syntax }: Place): RegExp | undefined {
  if (syntax === "shell") return enclosing === '"' ? BACKTICKS : undefined;
  return enclosing && /(?:\bf|\$@?)["']/.test(before) ? BRACES : undefined;
}

function holdsQuote(value: string, { enclosing }: Place): boolean {
  if (!enclosing) return false;
  const unescaped = value.replace(/\\./g, "").replaceAll(enclosing + enclosing, "");
  return unescaped.includes(enclosing);
}

function lineBefore(text: string, offset: number): string {
  const behind = text.slice(Math.max(0, offset - MAX_CONTEXT), offset);
  return behind.slice(behind.lastIndexOf("\n") + 1).replace(/^\uFEFF/, "");
}
