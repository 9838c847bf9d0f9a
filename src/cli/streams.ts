// The process's two output streams.

import { escapeLog } from "../base/escape.ts";
import type { TextOptions } from "../report/terminal.ts";

const PIPE_WIDTH = 100;

/** Resolves once the system has all of `text`. A reader that has left, as `head` does, is no error. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve();
      else reject(error);
    });
  });
}

/** Lines of an answer, on stdout. */
export function print(...lines: string[]): Promise<void> {
  return write(process.stdout, `${escapeLog(lines.join("\n"))}\n`);
}

/** A remark on the side, on stderr. */
export function tell(text: string): void {
  process.stderr.write(`${escapeLog(text)}\n`);
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** How text should look on a stream, or with none, in a file. */
export function lookOf(stream?: NodeJS.WriteStream): TextOptions {
  if (!stream) return { colour: false, width: PIPE_WIDTH };
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const colour = FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : !NO_COLOR && isTerminal(stream);
  return { colour, width: stream.columns || PIPE_WIDTH };
}
