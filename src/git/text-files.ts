import { LRUCache } from "lru-cache";
import { type Content, firstInvalidLine, isUtf16, linesOf } from "./content.ts";
import { encodeSource, INNER_LINE_BREAK, isNotebook, sourceLines } from "./notebook.ts";
import type { Snapshot } from "./snapshot.ts";

/** What the two kinds of snapshot share: text files, read through a cache of bounded size. */
export interface TextFiles extends Pick<Snapshot, "read" | "replacement"> {
  /** Whether the bytes differ so much from what `read` gives that git cannot search them. */
  needsDecoding(path: string): Promise<boolean>;
  /** Whether `read` has an answer. It leaves the cache alone, since one search may ask about thousands of files. */
  has(path: string): Promise<boolean>;
}

const CACHE_BYTES = 16 * 1024 * 1024;
const BYTES_PER_LINE = 40;

/** `load` answers "missing" for a path that the snapshot does not list. */
export function textFiles(load: (path: string) => Promise<Content>): TextFiles {
  const cache = new LRUCache<string, readonly string[]>({ maxSize: CACHE_BYTES });
  const verdicts = new Map<string, Promise<boolean>>();
  return {
    async read(path) {
      const cached = cache.get(path);
      if (cached) return cached;
      const content = await load(path);
      if (typeof content === "string") return undefined;
      const lines = isNotebook(path) ? sourceLines(linesOf(content)) : linesOf(content);
      cache.set(path, lines, { size: lines.reduce((sum, line) => sum + line.length + BYTES_PER_LINE, BYTES_PER_LINE) });
      return lines;
    },
    async replacement(path, { start, end }, code) {
      const content = await load(path);
      // A host applies a suggestion as UTF-8, which would corrupt a file in any other encoding.
      if (typeof content === "string" || isUtf16(content) || firstInvalidLine(content)) return undefined;
      const lines = linesOf(content);
      if (isNotebook(path)) return encodeSource(lines, start, end, code);
      // The code was written for one of the lines that the model saw, and would replace them all.
      return lines.slice(start - 1, end).some((line) => line.includes(INNER_LINE_BREAK)) ? undefined : code;
    },
    async needsDecoding(path) {
      if (isNotebook(path)) return true;
      const content = await load(path);
      return typeof content !== "string" && isUtf16(content);
    },
    has(path) {
      const verdict = verdicts.get(path) ?? load(path).then((content) => typeof content !== "string");
      verdicts.set(path, verdict);
      return verdict;
    },
  };
}
