import { LRUCache } from "lru-cache";
import { lazy } from "../base/lazy.ts";
import type { Hit, Query, Snapshot } from "../git/snapshot.ts";
import { isMasked, MASK } from "./mask.ts";

const MAX_CACHED_CHARACTERS = 32_000_000;

type Lines = readonly string[];

export interface Masking {
  isClosed(path: string): boolean;
  maskLines(lines: Lines, path: string): Promise<Lines>;
}

/** A view of `snapshot` in which closed files do not exist, and all others are masked. */
export function maskedSnapshot(snapshot: Snapshot, { isClosed, maskLines }: Masking): Snapshot {
  const cache = new LRUCache<string, { lines?: Lines }>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ lines = [] }, path) => lines.reduce((sum, line) => sum + line.length + 1, path.length + 1),
    // A read that is under way still answers when its entry is evicted.
    ignoreFetchAbort: true,
    async fetchMethod(path) {
      const lines = isClosed(path) ? undefined : await snapshot.read(path);
      return { lines: lines && (await maskLines(lines, path)) };
    },
  });
  const read: Snapshot["read"] = async (path) => (await cache.forceFetch(path)).lines;

  async function visible(hit: Hit, query: Query): Promise<Hit[]> {
    const text = (await read(hit.path))?.[hit.line - 1];
    return text === undefined || (isMasked(text) && !matchesBesideMasks(text, query)) ? [] : [{ ...hit, text }];
  }

  return {
    list: lazy(async () => (await snapshot.list()).filter((path) => !isClosed(path))),
    read,
    replacement: snapshot.replacement,
    async search(query) {
      // Hidden hits must not use up the limit: a shorter answer would tell that they exist.
      for (let limit = query.limit; ; limit *= 4) {
        const hits = await snapshot.search({ ...query, limit });
        const shown = (await Promise.all(hits.map((hit) => visible(hit, query)))).flat();
        if (shown.length >= query.limit || hits.length < limit) return shown.slice(0, query.limit);
      }
    },
  };
}

/**
 * Whether the line is a hit whatever its masks stand for. Only literal text can prove that: a regular expression can
 * be written to match the masked line always, and the real one only when a guess at the secret is right.
 */
function matchesBesideMasks(line: string, query: Query): boolean {
  const literals = query.regex ? query.patterns.flatMap(plainAlternatives) : query.patterns;
  // No pattern spans a line end, and a secret may continue the word beside it.
  const pieces = line.split(MASK).join("\n");
  const [before, after] = query.wholeWord ? ["(?<![\\w\\n])", "(?![\\w\\n])"] : ["", ""];
  return literals.some((literal) => {
    const escaped = literal.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return !literal.includes("\n") && new RegExp(before + escaped + after, query.ignoreCase ? "i" : "").test(pieces);
  });
}

/** `token` and `api_key` from `token|api_key|a.*b`. */
function plainAlternatives(regex: string): string[] {
  return /[([\\]/.test(regex) ? [] : regex.split("|").filter((part) => /^[\w =:"'-]+$/.test(part));
}
