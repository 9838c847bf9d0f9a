import type { Hit, Query, Snapshot } from "../git/snapshot.ts";
import { isMasked, MASK } from "./mask.ts";

const CACHED_CHARACTERS = 32_000_000;

type Lines = readonly string[];

export interface Masking {
  isClosed(path: string): boolean;
  maskLines(lines: Lines, path: string): Promise<Lines>;
}

/** A view of `snapshot` in which closed files do not exist, and all others are masked. */
export function maskedSnapshot(snapshot: Snapshot, { isClosed, maskLines }: Masking): Snapshot {
  let listed: Promise<Lines> | undefined;

  const read = cached(async (path) => {
    const lines = isClosed(path) ? undefined : await snapshot.read(path);
    return lines && maskLines(lines, path);
  });

  async function visible(hit: Hit, query: Query): Promise<Hit[]> {
    const text = (await read(hit.path))?.[hit.line - 1];
    return text === undefined || (isMasked(text) && !matchesBesideMasks(text, query)) ? [] : [{ ...hit, text }];
  }

  return {
    list() {
      listed ??= snapshot.list().then((paths) => paths.filter((path) => !isClosed(path)));
      return listed;
    },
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

/** Shares a read among its callers, and forgets the oldest files beyond `CACHED_CHARACTERS`. */
function cached(read: Snapshot["read"]): Snapshot["read"] {
  const reads = new Map<string, Promise<Lines | undefined>>();
  const sizes = new Map<string, number>();
  let total = 0;

  function keep(path: string, lines: Lines = []): void {
    const size = lines.reduce((sum, line) => sum + line.length + 1, path.length);
    sizes.set(path, size);
    total += size;
    for (const [oldest, oldestSize] of sizes) {
      if (total <= CACHED_CHARACTERS) break;
      reads.delete(oldest);
      sizes.delete(oldest);
      total -= oldestSize;
    }
  }

  return (path) => {
    let reading = reads.get(path);
    if (!reading) {
      reading = read(path);
      reads.set(path, reading);
      reading.then(
        (lines) => keep(path, lines),
        () => reads.delete(path),
      );
    }
    return reading;
  };
}
