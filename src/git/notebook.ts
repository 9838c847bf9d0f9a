// A Jupyter notebook as the source of its cells. Each piece of source keeps the number of the line that it is stored on.
import { type Node, type ParseError, parseTree } from "jsonc-parser";

/** Joins lines of source that are stored on one line of the file, as in a minified notebook. The model sees them apart. */
export const INNER_LINE_BREAK = "\r";

/** A line of the file that holds source, or that opens a cell. */
export interface CellLine {
  number: number;
  /** The source, without JSON's quotes and escapes. A cell opens with a heading such as `# %% [code]`. */
  text: string;
  /** The JSON before, between and after the line's source strings. In a minified notebook, it holds every output. */
  around: string[];
  /** Set when the file's line is one item of a `source` list and nothing else, as Jupyter saves it. */
  item?: { indent: string; endsLine: boolean; comma: boolean };
}

/** A source string or a cell's heading, and the part of the JSON text that it stands for. */
interface Piece {
  offset: number;
  length: number;
  source: string;
  inList?: boolean;
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The lines that hold source, in order. Undefined if the file is not a notebook of format 4. */
export function parseNotebook(lines: readonly string[]): CellLine[] | undefined {
  const cells = cellsOf(lines.map(withoutNaN).join("\n"))?.map(piecesOf);
  if (!cells?.every((pieces) => pieces !== undefined)) return undefined;

  const pieces = cells.flat();
  const found: CellLine[] = [];
  let [next, lineStart] = [0, 0];
  for (const [index, stored] of lines.entries()) {
    const first = next;
    while ((pieces[next]?.offset ?? Infinity) < lineStart + stored.length) next++;
    if (next > first) found.push(cellLine(index + 1, stored, lineStart, pieces.slice(first, next)));
    lineStart += stored.length + 1;
  }
  return found;
}

function piecesOf(cell: Node): Piece[] | undefined {
  const sources = valuesOf(cell, "source");
  const strings = sources.flatMap((source) => (source.type === "array" ? (source.children ?? []) : source));
  if (sources.length === 0 || strings.some(({ type }) => type !== "string")) return undefined;
  const [type] = /^\w*/.exec(valuesOf(cell, "cell_type").at(-1)?.value ?? "") ?? [];
  return [
    { offset: cell.offset, length: 0, source: `# %% [${type}]` },
    ...strings.map(({ offset, length, value, parent }) => ({
      offset,
      length,
      source: value,
      inList: parent?.type === "array",
    })),
  ];
}

function cellLine(number: number, stored: string, lineStart: number, pieces: readonly Piece[]): CellLine {
  const text = pieces.flatMap(({ source }) => source.replace(/\r?\n$/, "").split(/\r?\n/)).join(INNER_LINE_BREAK);
  const starts = [0, ...pieces.map(({ offset, length }) => offset + length - lineStart)];
  const around = starts.map((start, at) => stored.slice(start, (pieces[at]?.offset ?? Infinity) - lineStart));

  const [[piece], [indent = "", after = ""]] = [pieces, around];
  const isItem = piece?.inList && !text.includes(INNER_LINE_BREAK) && indent.trim() === "" && /^,?$/.test(after.trim());
  const item = isItem ? { indent, endsLine: piece.source.endsWith("\n"), comma: after.includes(",") } : undefined;
  return { number, text, around, item };
}

/**
 * Python writes `NaN` and `Infinity`, which JSON lacks. At a line's end they cannot be in a string. Offsets are kept.
 */
function withoutNaN(line: string): string {
  return line.replace(/(NaN|-?Infinity)(?=,?$)/, (word) => "0".padEnd(word.length));
}

function cellsOf(json: string): Node[] | undefined {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(json, errors, { disallowComments: true });
    const lists = root && errors.length === 0 ? valuesOf(root, "cells") : [];
    return lists.length === 1 && lists[0]?.type === "array" ? lists[0].children : undefined;
  } catch (error) {
    // The parser runs out of stack on JSON that nests thousands deep.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** JSON allows a key twice. Reading only one of the values would let the other hide code. */
function valuesOf(object: Node, key: string): Node[] {
  const properties = object.type === "object" ? (object.children ?? []) : [];
  return properties.flatMap(({ children: [name, value] = [] }) => (name?.value === key && value ? value : []));
}

/** The notebook's lines with only their source: outputs and metadata are blank. An invalid one stays as it is. */
export function sourceLines(lines: readonly string[]): readonly string[] {
  const cells = parseNotebook(lines);
  if (!cells) return lines;
  const shown = lines.map(() => "");
  for (const { number, text } of cells) shown[number - 1] = text;
  return shown;
}

/** `code` as the JSON lines that can replace lines `start` to `end`. Undefined unless those are items of one cell. */
export function encodeSource(lines: readonly string[], start: number, end: number, code: string): string | undefined {
  const replaced = (parseNotebook(lines) ?? []).filter(({ number }) => number >= start && number <= end);
  const items = replaced.flatMap(({ item }) => item ?? []);
  const last = items.at(-1);
  if (!last || items.length !== end - start + 1) return undefined;
  return code
    .split("\n")
    .map((line, index, all) => {
      const { endsLine, comma } = index === all.length - 1 ? last : { endsLine: true, comma: true };
      return last.indent + JSON.stringify(endsLine ? `${line}\n` : line) + (comma ? "," : "");
    })
    .join("\n");
}
