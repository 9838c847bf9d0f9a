/** What JSON leaves raw but a terminal or a CI log acts on: controls, line separators, direction marks and `##[`. */
const ACTIVE = /[\u007f-\u009f\p{Zl}\p{Zp}\p{Bidi_Control}]|#(?=#\[)/gu;

/** Indented JSON that is safe to print. The escapes change nothing for a parser. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
