import { indentOf } from "../code/blocks.ts";
import { isMasked } from "../secrets/mask.ts";
import type { Comment } from "./draft.ts";
import type { Location } from "./locate.ts";
import { normalise, withoutFence } from "./quote.ts";

const GUTTER = /^\+?\d+\|/;

/** The comment's suggestion as whole lines that can take the place of the located ones; undefined if none can. */
export function suggestionFor({ existing_code, suggestion_code }: Comment, location: Location): string | undefined {
  const original = location.text.join("\n");
  if (!suggestion_code?.trim() || location.removed || isMasked(original) || isMasked(suggestion_code)) return undefined;

  const written = withoutFence(suggestion_code);
  const lines = written.every((line) => GUTTER.test(line)) ? written.map((line) => line.replace(GUTTER, "")) : written;
  const suggestion = location.partial
    ? splice(original, existing_code.trim(), lines.join("\n").trim())
    : reindent(lines, location.text).join("\n");
  return suggestion === original ? undefined : suggestion;
}

/** A suggestion for part of a line replaces that part, unless it plainly restates the whole line. */
function splice(original: string, fragment: string, replacement: string): string | undefined {
  const [before = "", after = "", ...more] = original.split(fragment);
  if (!original.includes(fragment) || more.length > 0) return undefined;
  const restates = (part: string): boolean =>
    normalise(part).length > 1 && normalise(replacement).includes(normalise(part));
  if (restates(before) || restates(after)) return undefined;
  return before + replacement + (replacement.endsWith(after.trim()) ? "" : after);
}

/** Gives back the indentation that the model left off: of the first line only, or of all of them. */
function reindent(lines: string[], located: readonly string[]): string[] {
  const [first = "", ...rest] = lines;
  const original = located[0] ?? "";
  const indent = original.slice(0, indentOf(original));
  // A first line that has some indentation has the one that the model meant.
  if (indent === "" || indentOf(first) > 0) return lines;

  const later = rest.filter((line) => line.trim() !== "");
  const floor = Math.min(...located.filter((line) => line.trim() !== "").map(indentOf));
  const opensBlock = /[:{([]\s*$/.test(first);
  const restKeptIt =
    later.every((line) => indentOf(line) >= floor) && (!opensBlock || indentOf(later[0] ?? "") > indent.length);
  return lines.map((line, index) => (line.trim() === "" || (index > 0 && restKeptIt) ? line : indent + line));
}
