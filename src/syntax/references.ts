import { type Hit, SearchError, type Snapshot } from "../git/snapshot.ts";
import { definedName, isComment, wordsOf } from "./names.ts";
import { familyOf } from "./paths.ts";

/** Past this many hits a search stops; what it found by then still serves. */
const MAX_HITS = 50_000;
const MAX_KEPT = 60;
const MAX_LINE_LENGTH = 300;

export interface Occurrences {
  definitions: Hit[];
  /** The first of them, in path order. */
  uses: Hit[];
  useCount: number;
}

/** Where names occur in the head. Hits hold unmasked text: they say where to look, and are never shown. */
export interface References {
  /** Announces names that will be asked for, so that one search serves them all. The search starts at once. */
  expect(batch: readonly { path: string; names: readonly string[] }[]): void;
  /** Occurrences of an expected name in the files that could share it with `path`. */
  to(name: string, path: string): Promise<Occurrences>;
}

type Search = Promise<Map<string, Occurrences>>;

export function createReferences(head: Snapshot, isRelevant: (path: string) => Promise<boolean>): References {
  const searches = new Map<readonly string[], Map<string, Search>>();
  const relevant = new Map<string, boolean>();

  async function search(family: readonly string[], names: Set<string>): Search {
    const query = {
      patterns: [...names],
      wholeWord: true,
      paths: family.map((extension) => `*.${extension}`),
      unreadable: true,
      limit: MAX_HITS,
    };
    // Context is a convenience: without it the agent searches for itself.
    const hits = await head.search(query).catch((error) => (error instanceof SearchError ? [] : Promise.reject(error)));
    for (const { path } of hits) if (!relevant.has(path)) relevant.set(path, await isRelevant(path));
    return index(hits.filter(isCode), names);
  }

  function isCode({ path, text }: Hit): boolean {
    return relevant.get(path) === true && text.length <= MAX_LINE_LENGTH && !isComment(text);
  }

  return {
    expect(batch) {
      for (const family of new Set(batch.flatMap(({ path }) => [familyOf(path)]))) {
        if (!family) continue;
        const known = searches.get(family) ?? new Map<string, Search>();
        searches.set(family, known);
        const wanted = batch.filter(({ path }) => familyOf(path) === family).flatMap(({ names }) => names);
        const names = new Set(wanted.filter((name) => !known.has(name)));
        if (names.size === 0) continue;
        const found = search(family, names);
        // A failure is for those who ask, and nobody may.
        found.catch(() => {});
        for (const name of names) known.set(name, found);
      }
    },
    async to(name, path) {
      const family = familyOf(path);
      const found = family && (await searches.get(family)?.get(name));
      return found?.get(name) ?? none();
    },
  };
}

function index(hits: readonly Hit[], names: ReadonlySet<string>): Map<string, Occurrences> {
  const found = new Map<string, Occurrences>([...names].map((name) => [name, none()]));
  // A file's stem, such as `user-store`, is more than one word.
  const phrases = [...names].filter((name) => /\W/.test(name));
  for (const hit of hits) {
    const defined = definedName(hit.text);
    const present = [...wordsOf(hit.text), ...phrases.filter((phrase) => hit.text.includes(phrase))];
    present.forEach((name, at) => {
      const occurrences = found.get(name);
      if (!occurrences || present.indexOf(name) < at) return;
      const list = name === defined ? occurrences.definitions : occurrences.uses;
      if (list.length < MAX_KEPT) list.push(hit);
      if (name !== defined) occurrences.useCount += 1;
    });
  }
  // A copy, because the text of a hit is a slice that keeps the rest of git's output in memory.
  return structuredClone(found);
}

function none(): Occurrences {
  return { definitions: [], uses: [], useCount: 0 };
}
