// Text from a change or a model, made harmless for a terminal and for a CI log.

const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * No escape, control or bidi character survives, but for newlines and tabs. Each is spelled out, not removed: one that
 * hides in source code is what a reader needs to see.
 */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spelled);
}

/** Printable, and no line is a GitHub workflow command: `::name::` after any indent, or `##[name]` anywhere. */
export function escapeLog(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*)::/gm, "$1: :")
    .replaceAll("##[", "## [");
}

/** JSON text that parses to the same value, and is as harmless as `escapeLog` would make it. */
export function escapeJson(json: string): string {
  return json.replace(UNPRINTABLE, spelled).replaceAll("##[", `##${spelled("[")}`);
}

/** For a path or a name, where a line break could pass for a line of ours. */
export function oneLine(text: string): string {
  return escapeLog(text.replace(/[\r\n\t]/g, spelled));
}

function spelled(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Indented JSON that is safe to print to a terminal or a CI log. */
export function toJson(value: unknown): string {
  return `${escapeJson(JSON.stringify(value, null, 2))}\n`;
}
