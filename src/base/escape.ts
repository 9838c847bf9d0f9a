// Text from a change or a model, made harmless for a terminal and for a CI log.

const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Writes control and bidi characters, except newlines and tabs, as `\u001b`. They are not removed, because a reader
 * needs to see one that hides in source code.
 */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, unicodeEscape);
}

/**
 * Like `printable`, and also breaks up GitHub workflow commands: `::name::` after any indent, or `##[name]` anywhere.
 */
export function escapeLog(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*)::/gm, "$1: :")
    .replaceAll("##[", "## [");
}

/** JSON text that parses to the same value, and is as harmless as `escapeLog` would make it. */
export function escapeJson(json: string): string {
  return json.replace(UNPRINTABLE, unicodeEscape).replaceAll("##[", `##${unicodeEscape("[")}`);
}

/** For a path or a name, where a line break could fake a line of our output. */
export function oneLine(text: string): string {
  return escapeLog(text.replace(/[\r\n\t]/g, unicodeEscape));
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Indented JSON that is safe to print to a terminal or a CI log. */
export function toJson(value: unknown): string {
  return `${escapeJson(JSON.stringify(value, null, 2))}\n`;
}
