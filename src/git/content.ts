/** The bytes of a text file, or why there are none to read. */
export type Content = Buffer | "binary" | "too-large" | "missing";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** A line costs about a hundred bytes of memory, however short it is. */
export const MAX_FILE_LINES = 500_000;
/** Git's own test: a file is binary if it has a NUL among this many first bytes. */
const SNIFFED_BYTES = 8000;
const NEWLINE = 0x0a;

/** How many of a file's first bytes `contentOf` needs. */
export function bytesNeeded(size: number): number {
  return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}

export function contentOf(bytes: Buffer, size: number): Content {
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return "binary";
  return size > MAX_FILE_BYTES || hasTooManyLines(bytes) ? "too-large" : bytes;
}

function hasTooManyLines(bytes: Buffer): boolean {
  if (bytes.length <= MAX_FILE_LINES) return false;
  let next = 0;
  for (let line = 0; line < MAX_FILE_LINES; line++) {
    next = bytes.indexOf(NEWLINE, next) + 1;
    if (next === 0) return false;
  }
  return next < bytes.length;
}

/** Only a line feed ends a line, as in git. */
export function linesOf(bytes: Buffer): string[] {
  const lines = bytes.toString().split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line, index) => lineText(line, index + 1));
}

/** A line without the carriage return of CRLF, and the first without a byte order mark. */
export function lineText(line: string, number: number): string {
  const start = number === 1 && line.startsWith("\uFEFF") ? 1 : 0;
  return line.slice(start, line.endsWith("\r") ? -1 : undefined);
}
