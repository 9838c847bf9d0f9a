// The process's two output streams.

import { escapeLog } from "../base/escape.ts";
import type { TextOptions } from "../report/terminal.ts";

const PIPE_WIDTH = 100;

/** Resolves once `text` is flushed. A closed pipe, as after `| head`, is not an error. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve();
      else reject(error);
    });
  });
}

/** Prints a command's result to stdout. */
export function print(...lines: string[]): Promise<void> {
  return write(process.stdout, `${escapeLog(lines.join("\n"))}\n`);
}

/** Prints a warning, an error or a note to stderr. */
export function printStderr(text: string): void {
  process.stderr.write(`${escapeLog(text)}\n`);
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** The colour and width for a stream, or without one, for a file. */
export function textOptionsFor(stream?: NodeJS.WriteStream): TextOptions {
  if (!stream) return { colour: false, width: PIPE_WIDTH };
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const colour = FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : !NO_COLOR && isTerminal(stream);
  return { colour, width: stream.columns || PIPE_WIDTH };
}
