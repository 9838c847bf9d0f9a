// JSON as models write it: inside prose or markup, or with slips that have only one reading.
// What is cut off is never completed, because the missing part may have held a finding.
import { parseJson } from "../../base/json.ts";

/** Bounds the work: each `{` that starts no valid JSON may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;

interface EmbeddedJson {
  value: unknown;
  /** The value as it is written. */
  source: string;
}

/** Finds the outermost JSON objects and lists of objects in prose or markup. `rest` is the text around them. */
export function findJson(text: string): { found: EmbeddedJson[]; rest: string } {
  const found: EmbeddedJson[] = [];
  let rest = "";
  let position = 0;
  let falseStarts = 0;
  for (const { index } of text.matchAll(JSON_START)) {
    if (index < position) continue;
    const source = upToClosingBracket(text.slice(index));
    const value = parseJson(source);
    if (value !== undefined) {
      found.push({ value, source });
      rest += `${text.slice(position, index)}\n`;
      position = index + source.length;
    } else if (++falseStarts === MAX_FALSE_STARTS) break;
  }
  return { found, rest: rest + text.slice(position) };
}

/** The text as valid JSON if it has only one reading, or else as it is. */
export function repairJson(text: string): string {
  if (parseJson(text) !== undefined) return text;
  const mended = text.replace(SLIPS, mendSlip);
  return parseJson(mended) === undefined ? stripStrayText(text) : mended;
}

/** Gemma writes this around a string, and escapes nothing in it. */
const GEMMA_QUOTE = '<|"|>';
const STRINGS = /<\|"\|>.*?<\|"\|>|"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?/s;
/** Strings, and outside them: keys without quotes, Python's constants, trailing commas and escaped line breaks. */
const SLIPS = new RegExp(String.raw`${STRINGS.source}|\b\w+:|\b(?:True|False|None)\b|,(?=\s*[\]}])|\\n`, "gs");
const OUTSIDE_STRINGS: Record<string, string> = { True: "true", False: "false", None: "null", ",": "", "\\n": "" };

function mendSlip(token: string): string {
  if (token.startsWith(GEMMA_QUOTE)) return JSON.stringify(token.slice(GEMMA_QUOTE.length, -GEMMA_QUOTE.length));
  if (/^\w+:$/.test(token)) return `"${token.slice(0, -1)}":`;
  if (!/^(["']).*\1$/s.test(token)) return OUTSIDE_STRINGS[token] ?? token;
  // An invalid escape, as in `\d`, stays invalid: it shows that a `\b` beside it may be no escape either.
  const inner = token.slice(1, -1).replace(/\\.|["\p{Cc}]/gsu, (found) => {
    if (found === "\\'") return "'";
    return found.length > 1 ? found : JSON.stringify(found).slice(1, -1);
  });
  return `"${inner}"`;
}

/**
 * Reduces `{"a": 1}</tool_call>` to its JSON. The text is returned as it is if it holds a second, different value or a
 * fragment of one, because dropping that could drop a finding.
 */
function stripStrayText(text: string): string {
  const { found, rest } = findJson(text);
  const [only, other] = new Set(found.map(({ source }) => source));
  if (other !== undefined || JSON_FRAGMENT.test(rest)) return text;
  return only ?? (text.startsWith("{}") ? "{}" : text);
}

function upToClosingBracket(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "{" || token === "[") depth += 1;
    else if ((token === "}" || token === "]") && --depth === 0) return text.slice(0, index + 1);
  }
  return "";
}
