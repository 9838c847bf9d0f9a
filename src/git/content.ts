import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import type { Git } from "./git.ts";

/** The bytes of a text file, or why there are none to read. */
export type Content = Buffer | "binary" | "lfs" | "too-large" | "missing";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** A line costs about a hundred bytes of memory, however short it is. */
export const MAX_FILE_LINES = 500_000;
/** Git's own test: a file is binary if it has a NUL among this many first bytes. */
const SNIFFED_BYTES = 8000;
const NEWLINE = 0x0a;

/** Git LFS takes no larger file for a pointer. */
const MAX_POINTER_BYTES = 1024;
const LFS_POINTER =
  /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(ext-\S+ \S+\r?\n)*oid sha256:[0-9a-f]{64}\r?\nsize \d+\s*$/;

const ENCODING_BY_BOM: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
/** What the decoder puts in the place of invalid bytes. */
const REPLACEMENT = "\uFFFD";

/** How many of a file's first bytes `contentOf` needs. */
export function bytesNeeded(size: number): number {
  return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}

export function contentOf(bytes: Buffer, size: number): Content {
  const text = asUtf8(bytes);
  if (text.subarray(0, SNIFFED_BYTES).includes(0)) return "binary";
  if (size <= MAX_POINTER_BYTES && LFS_POINTER.test(text.toString())) return "lfs";
  return size > MAX_FILE_BYTES || hasTooManyLines(text) ? "too-large" : bytes;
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

/** A file is UTF-8 unless its byte order mark says UTF-16. */
function encodingOf(bytes: Buffer): string {
  return ENCODING_BY_BOM[bytes.toString("hex", 0, 2)] ?? "utf-8";
}

export function isUtf16(bytes: Buffer): boolean {
  return encodingOf(bytes) !== "utf-8";
}

function decode(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes), { ignoreBOM: true }).decode(bytes);
}

/** The file in a form that git can compare. */
export function asUtf8(bytes: Buffer): Buffer {
  return isUtf16(bytes) ? Buffer.from(decode(bytes)) : bytes;
}

/** The number of the first line with bytes that are not valid in the file's encoding, if there is one. */
export function firstInvalidLine(bytes: Buffer): number | undefined {
  if (isUtf8(bytes)) return undefined;
  const text = decode(bytes);
  const offset = text.indexOf(REPLACEMENT);
  return offset < 0 ? undefined : text.slice(0, offset).split("\n").length;
}

/** Only a line feed ends a line, as in git. */
export function linesOf(bytes: Buffer): string[] {
  const text = decode(bytes);
  // In Shift-JIS, GBK and Big5, a character can end in the byte of a backslash. Left alone, it would escape a quote.
  const lines = (isUtf8(bytes) ? text : text.replaceAll(`${REPLACEMENT}\\`, REPLACEMENT)).split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line, index) => lineText(line, index + 1));
}

/** A line without the carriage return of CRLF, and the first without a byte order mark. */
export function lineText(line: string, number: number): string {
  const start = number === 1 && line.startsWith("\uFEFF") ? 1 : 0;
  return line.slice(start, line.endsWith("\r") ? -1 : undefined);
}

// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.

/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
export async function untrackedPaths(git: Git): Promise<string[]> {
  return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}

/** What is at a path from `root`, unless it is out of reach or behind a symlink. Each folder is looked at once. */
export function workTreeStats(root: string): (path: string) => Stats | undefined {
  const folders = new Map([[".", true]]);
  const isFolder = (path: string): boolean => {
    const verdict = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
    folders.set(path, verdict);
    return verdict;
  };
  const statsOf = (path: string): Stats | undefined => {
    try {
      return isFolder(posix.dirname(path)) ? lstatSync(join(root, path)) : undefined;
    } catch {
      return undefined;
    }
  };
  return statsOf;
}

/** The content of a path that git listed. It is checked anew, since the disk may have changed. */
export function readWorkFile(root: string, path: string): Content {
  if (!workTreeStats(root)(path)?.isFile()) return "missing";
  let file: number | undefined;
  try {
    file = openSync(join(root, path), constants.O_RDONLY | constants.O_NOFOLLOW);
    const { size } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(bytesNeeded(size));
    return contentOf(bytes.subarray(0, readSync(file, bytes)), size);
  } catch {
    return "missing";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
