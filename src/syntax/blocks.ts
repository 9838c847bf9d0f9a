// Code structure read from indentation, which formatted code in every language has. Lines count from 1.
import { isComment } from "./names.ts";

export interface Span {
  start: number;
  end: number;
}

/** A line that finishes the block above it, or carries on that block's header. */
const CLOSER = /^\s*([}\])]|end\b|fi\b|done\b|esac\b|<\/)/;
const CONTINUES_HEADER = /^\s*(\{\s*$|\).*[{:]\s*$|\)\s*(:.*)?$|where\b)/;
/** Preprocessor lines and labels sit at the margin wherever they are. */
const AT_MARGIN = /^(#\s*(if|el|endif|pragma|undef)|\w+:\s*$(?<!(else|try|except|finally):\s*))/;
const MAX_PREAMBLE_LINES = 8;

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The first lines of the blocks around `line`, innermost first. */
export function headersAbove(lines: readonly string[], line: number): number[] {
  const headers: number[] = [];
  let indent = structuralIndent(lines, line) ?? structuralIndent(lines, line + 1) ?? Number.POSITIVE_INFINITY;
  for (let at = line - 1; at >= 1 && indent > 0; at--) {
    if (indentOf(lines[at - 1] ?? "") >= indent) continue;
    const here = structuralIndent(lines, at);
    if (here === undefined || CONTINUES_HEADER.test(lines[at - 1] ?? "")) continue;
    headers.push(at);
    indent = here;
  }
  return headers;
}

/** The block that opens at `header`, with the comments and annotations above it. Its end is sought for `most` lines. */
export function blockAt(lines: readonly string[], header: number, most: number): Span & { whole: boolean } {
  const indent = indentOf(lines[header - 1] ?? "");
  let start = header;
  while (start > 1 && header - start < MAX_PREAMBLE_LINES && isPreamble(lines[start - 2] ?? "")) start--;

  let end = header;
  for (let at = header + 1; at <= lines.length; at++) {
    if (at - header >= most) return { start, end, whole: false };
    const here = structuralIndent(lines, at);
    if (here === undefined) continue;
    const text = lines[at - 1] ?? "";
    if (here <= indent && !CONTINUES_HEADER.test(text)) {
      if (here < indent || !CLOSER.test(text)) break;
      // `} else {` closes one block and opens the next.
      if (!text.trimEnd().endsWith("{")) return { start, end: at, whole: true };
    }
    end = at;
  }
  return { start, end, whole: true };
}

/** The outermost block around `line` of at most `most` lines: as a rule its function. */
export function enclosingBlock(lines: readonly string[], line: number, most: number): Span | undefined {
  return [line, ...headersAbove(lines, line)]
    .map((header) => blockAt(lines, header, most))
    .findLast((block) => block.whole && block.end >= line);
}

function structuralIndent(lines: readonly string[], line: number): number | undefined {
  const text = lines[line - 1] ?? "";
  return text.trim() === "" || isComment(text) || AT_MARGIN.test(text.slice(0, 80)) ? undefined : indentOf(text);
}

function isPreamble(line: string): boolean {
  return isComment(line) || /^\s*(@|#\[)/.test(line);
}
