// Finds JSON inside other text: prose, a code fence, or the markup of a chat template.
import { parseJson } from "./reply.ts";

/** Each false start may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;

export interface EmbeddedJson {
  value: unknown;
  /** The value as it is written. */
  source: string;
}

/** The outermost objects and lists of objects that parse, and the text around them. */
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

/**
 * Reduces `{"a": 1}</tool_call>` to its JSON. The text is returned as it is if it holds a second, different value or a
 * fragment of one, because dropping that could drop a finding.
 */
export function stripStrayText(text: string): string {
  if (parseJson(text) !== undefined) return text;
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
