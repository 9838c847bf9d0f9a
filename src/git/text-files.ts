import { LRUCache } from "lru-cache";
import { type Content, linesOf } from "./content.ts";

/** What the two kinds of snapshot share: text files, read through a cache of bounded size. */
export interface TextFiles {
  read(path: string): Promise<readonly string[] | undefined>;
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
      const lines = linesOf(content);
      cache.set(path, lines, { size: content.length + BYTES_PER_LINE * (lines.length + 1) });
      return lines;
    },
    has(path) {
      const verdict = verdicts.get(path) ?? load(path).then((content) => typeof content !== "string");
      verdicts.set(path, verdict);
      return verdict;
    },
  };
}

/** Calls `compute` when first asked, and remembers the answer. */
export function lazy<T>(compute: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () => {
    answer ??= compute();
    return answer;
  };
}

/** The order of every list of paths. It is the same in every locale. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}
