// What the terminal reports share: colours, wrapping and lists of paths.
import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";
import { escapeLog, oneLine } from "../base/escape.ts";

export interface TextOptions {
  colour: boolean;
  /** In columns. */
  width: number;
}

export interface Terminal {
  colours: ReturnType<typeof picocolors.createColors>;
  width: number;
}

/** Lines that belong together. */
export type Block = string[];

const MIN_WIDTH = 40;
/** Longer lines of prose are hard to follow. */
const MAX_WIDTH = 110;

export function terminalOf({ colour, width }: TextOptions): Terminal {
  return { colours: picocolors.createColors(colour), width: Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH) };
}

/** Untrusted prose as harmless lines that fit the terminal. Each of its lines keeps its own indent. */
export function wrapped(text: string, { width }: Terminal, indent = ""): Block {
  const lines = escapeLog(text.trim()).replaceAll("\t", "    ").split("\n");
  return lines.flatMap((line) => {
    const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
    const rows = wrapAnsi(line.trim(), width - margin.length, { hard: true }).split("\n");
    // Wrapping makes new line starts, where a workflow command could begin.
    return rows.map((row) => escapeLog(`${margin}${row}`.trimEnd()));
  });
}

/** The first `max` items, and a line that counts the rest. */
export function capped<T>(items: readonly T[], max: number, indent: string, show: (item: T) => Block): Block {
  const shown = items.length > max + 1 ? items.slice(0, max) : items;
  const rest = items.length - shown.length;
  return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}

export function warningsBlock(warnings: readonly { file?: string; message: string }[], terminal: Terminal): Block {
  if (warnings.length === 0) return [];
  const lines = capped(warnings, 10, "  ", ({ file, message }) => {
    const [first = "", ...rest] = wrapped(file ? `${oneLine(file)}: ${message}` : message, terminal, "    ");
    return [`  ${terminal.colours.yellow("!")} ${first.trimStart()}`, ...rest];
  });
  return [terminal.colours.bold(terminal.colours.yellow("Warnings")), ...lines];
}

export function joined(blocks: readonly Block[]): Block {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}
