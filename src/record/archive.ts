// The user's own copies of logs. Open Code Review keeps its recordings in the same place, and they are not ours to touch.
import { closeSync, openSync, readdirSync, readSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";

export const MAX_KEPT = 100;
/** How each of our logs starts, with its id. */
const OPENING = /^\{"type":"session_start","ms":\d+,"version":\d+,"session_id":"([\da-f-]{36})"/;
const OPENING_BYTES = 200;

/** Keeps the latest of one repository's logs. It never throws: what is left over goes after the next review. */
export function pruneArchive(dir: string): void {
  try {
    const logs = readdirSync(dir, { withFileTypes: true })
      .filter((entry) => entry.isFile() && isOurs(join(dir, entry.name)))
      .map(({ name }) => ({ file: join(dir, name), modifiedMs: statSync(join(dir, name)).mtimeMs }));
    for (const { file } of logs.sort((a, b) => b.modifiedMs - a.modifiedMs).slice(MAX_KEPT)) rmSync(file);
  } catch {
    // Another review is pruning, or the folder could not be written, of which the log has warned.
  }
}

/** A log that the user has renamed is theirs. */
function isOurs(file: string): boolean {
  const [descriptor, opening] = [openSync(file, "r"), Buffer.alloc(OPENING_BYTES)];
  try {
    readSync(descriptor, opening);
    const id = OPENING.exec(opening.toString())?.[1];
    return id !== undefined && basename(file) === `${id}.jsonl`;
  } finally {
    closeSync(descriptor);
  }
}
