// The logs that the viewer offers. Only these are ever read: no part of a URL becomes a path.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf } from "../errors.ts";
import { sha256 } from "../record/digest.ts";
import { type Log, parseLog } from "../record/read-log.ts";

export interface Recording {
  /** Names it in a URL. */
  key: string;
  file: string;
  /** Its folder's name, which in the archive is the repository's. */
  folder: string;
  modifiedMs: number;
  size: number;
}

/** A log's first and last line, or why it cannot be read. */
export type Ends = Pick<Log, "start" | "end"> | string;

/** The archive holds a folder for each repository. */
const DEPTH = 2;

/** The logs at or just below `place`, newest first. A place that does not exist has none. */
export function findRecordings(place: string): Recording[] {
  return found(place, 0).sort((a, b) => b.modifiedMs - a.modifiedMs);
}

function found(path: string, depth: number): Recording[] {
  try {
    const stats = statSync(path);
    if (stats.isDirectory())
      return depth < DEPTH ? readdirSync(path).flatMap((name) => found(join(path, name), depth + 1)) : [];
    if (!stats.isFile() || (depth > 0 && !path.endsWith(".jsonl"))) return [];
    const key = sha256(path).slice(0, 16);
    return [{ key, file: path, folder: basename(dirname(path)), modifiedMs: stats.mtimeMs, size: stats.size }];
  } catch {
    // Deleted meanwhile, or another user's.
    return [];
  }
}

export function endsOf({ file }: Recording): Ends {
  try {
    const bytes = readFileSync(file);
    const isText = (byte: number): boolean => byte > 0x20;
    const [from, to] = [Math.max(0, bytes.findIndex(isText)), bytes.findLastIndex(isText)];
    const [firstEnd, lastStart] = [bytes.indexOf("\n", from), bytes.lastIndexOf("\n", to)];
    const ends =
      firstEnd < 0 || lastStart < firstEnd
        ? bytes
        : Buffer.concat([bytes.subarray(0, firstEnd), bytes.subarray(lastStart)]);
    const { start, end } = parseLog(new TextDecoder().decode(ends), basename(file));
    return { start, end };
  } catch (error) {
    return messageOf(error);
  }
}
