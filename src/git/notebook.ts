// A Jupyter notebook as the source of its cells. Each piece of source keeps the number of the line that it is stored on.
import { type Node, type ParseError, parseTree } from "jsonc-parser";

/** Joins lines of source that are stored on one line of the file, as in a minified notebook. The model sees them apart. */
export const INNER_LINE_BREAK = "\r";

/** A line of the file that holds source, or that opens a cell. */
export interface CellLine {
  number: number;
  /** The source, without JSON's quotes and escapes. A cell opens with a heading such as `# %% [code]`. */
  text: string;
  /** Set when the file's line is one item of a `source` list and nothing else, as Jupyter saves it. */
  item?: { indent: string; endsLine: boolean; comma: boolean };
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The lines that hold source, in order. Undefined if the file is not a notebook of format 4. */
export function parseNotebook(lines: readonly string[]): CellLine[] | undefined {
  const cells = cellsOf(lines.map(withoutNaN).join("\n"));
  if (!cells) return undefined;

  const found: CellLine[] = [];
  let number = 0;
  let nextLineStart = 0;
  function add({ offset }: Node, text: string): CellLine {
    while (offset >= nextLineStart) nextLineStart += (lines[number++] ?? "").length + 1;
    const last = found.at(-1);
    const line = last?.number === number ? last : { number, text };
    if (line === last) line.text += INNER_LINE_BREAK + text;
    else found.push(line);
    return line;
  }

  for (const cell of cells) {
    const sources = valuesOf(cell, "source");
    const strings = sources.flatMap((source) => (source.type === "array" ? (source.children ?? []) : source));
    if (sources.length === 0 || strings.some(({ type }) => type !== "string")) return undefined;

    add(cell, `# %% [${/^\w*/.exec(valuesOf(cell, "cell_type").at(-1)?.value ?? "")?.[0]}]`);
    for (const string of strings) {
      const source: string = string.value;
      const line = add(string, source.replace(/\r?\n$/, "").replace(/\r?\n/g, INNER_LINE_BREAK));
      const stored = lines[number - 1] ?? "";
      const [indent = ""] = /^\s*/.exec(stored) ?? [];
      const rest = stored.slice(indent.length + string.length);
      if (string.parent?.type === "array" && /^\s*,?\s*$/.test(rest) && !line.text.includes(INNER_LINE_BREAK)) {
        line.item = { indent, endsLine: source.endsWith("\n"), comma: rest.includes(",") };
      }
    }
  }
  return found;
}

/** Python writes numbers that JSON lacks. No string ends a line without a quote, and the padding keeps the offsets. */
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
