import type { Snapshot } from "../git/snapshot.ts";
import { estimateTokens } from "../model/tokens.ts";
import { headersAbove, type Span } from "../syntax/blocks.ts";
import { definedName } from "../syntax/names.ts";
import { element } from "./prompts.ts";
import type { Shown } from "./shown.ts";
import { linesOf, viewLines } from "./view.ts";

/** Less room than this holds no excerpt, so the remaining files need not be read. */
const MIN_EXCERPT_TOKENS = 40;

/** A line worth showing, and how much around it. */
export interface Place {
  path: string;
  line: number;
  spans(lines: readonly string[]): Span[];
}

export interface Excerpts {
  text: string;
  /** Places that were on show already, and places that did not fit. */
  repeated: Place[];
  omitted: Place[];
}

/** Shows places, in order of importance, as far as `room` tokens go. Each comes with the signature of its function. */
export async function excerpts(
  places: readonly Place[],
  head: Snapshot,
  shown: Shown,
  room: number,
): Promise<Excerpts> {
  const files = new Map<string, { lines: readonly string[]; numbers: number[] }>();
  const repeated: Place[] = [];
  const omitted: Place[] = [];
  let left = room;

  for (const place of places) {
    const { path, line } = place;
    const lines = left >= MIN_EXCERPT_TOKENS ? await head.read(path) : undefined;
    const fresh = lines
      ? shown.unseen(path, linesOf([...place.spans(lines), ...signatureOf(lines, line)], lines.length))
      : [];
    const tokens = estimateTokens(viewLines(lines ?? [], fresh)) + (files.has(path) ? 0 : estimateTokens(path) + 10);

    if (lines && fresh.length > 0 && tokens <= left) {
      files.set(path, { lines, numbers: [...(files.get(path)?.numbers ?? []), ...fresh] });
      shown.add(path, fresh);
      left -= tokens;
    } else if (shown.unseen(path, [line]).length > 0) {
      omitted.push(place);
    } else if (!files.get(path)?.numbers.includes(line)) {
      repeated.push(place);
    }
  }

  const views = [...files].map(([path, { lines, numbers }]) =>
    element(
      "code",
      viewLines(
        lines,
        numbers.sort((a, b) => a - b),
      ),
      { path },
    ),
  );
  return { text: views.join("\n"), repeated, omitted };
}

function signatureOf(lines: readonly string[], line: number): Span[] {
  const header = headersAbove(lines, line).find((at) => definedName(lines[at - 1] ?? ""));
  return header ? [{ start: header, end: header }] : [];
}
