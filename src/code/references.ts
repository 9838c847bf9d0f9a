import { type Hit, SearchError, type Snapshot } from "../git/snapshot.ts";
import { definedName, isComment, wordsOf } from "./names.ts";
import { familyOf } from "./paths.ts";

/** Past this many hits a search stops; what it found by then still serves. */
const MOST_HITS = 50_000;
const MOST_KEPT = 60;
const LONGEST_LINE = 300;

export interface Occurrences {
  definitions: Hit[];
  /** The first of them, in path order. */
  uses: Hit[];
  useCount: number;
}

/** Where names occur in the head. Hits hold unmasked text: they say where to look, and are never shown. */
export interface References {
  /** Announces names that will be asked for, so that one search serves them all. It runs when the first is needed. */
  expect(batch: readonly { path: string; names: readonly string[] }[]): void;
  /** Occurrences of an expected name in the files that could share it with `path`. */
  to(name: string, path: string): Promise<Occurrences>;
}

type Search = () => Promise<Map<string, Occurrences>>;

export function createReferences(head: Snapshot, isRelevant: (path: string) => boolean): References {
  const searches = new Map<readonly string[], Map<string, Search>>();

  async function search(family: readonly string[], names: Set<string>): Promise<Map<string, Occurrences>> {
    const query = {
      patterns: [...names],
      wholeWord: true,
      paths: family.map((extension) => `*.${extension}`),
      limit: MOST_HITS,
    };
    // Context is a convenience: without it the agent searches for itself.
    const hits = await head.search(query).catch((error) => (error instanceof SearchError ? [] : Promise.reject(error)));
    const relevant = new Set([...new Set(hits.map((hit) => hit.path))].filter(isRelevant));
    return index(
      hits.filter((hit) => relevant.has(hit.path) && hit.text.length <= LONGEST_LINE && !isComment(hit.text)),
      names,
    );
  }

  return {
    expect(batch) {
      for (const family of new Set(batch.flatMap(({ path }) => [familyOf(path)]))) {
        if (!family) continue;
        const known = searches.get(family) ?? new Map<string, Search>();
        searches.set(family, known);
        const wanted = batch.filter(({ path }) => familyOf(path) === family).flatMap(({ names }) => names);
        const names = new Set(wanted.filter((name) => !known.has(name)));
        let found: ReturnType<Search> | undefined;
        for (const name of names) known.set(name, () => (found ??= search(family, names)));
      }
    },
    async to(name, path) {
      const family = familyOf(path);
      const found = family && (await searches.get(family)?.get(name)?.());
      return found?.get(name) ?? { definitions: [], uses: [], useCount: 0 };
    },
  };
}

function index(hits: readonly Hit[], names: ReadonlySet<string>): Map<string, Occurrences> {
  const found = new Map<string, Occurrences>();
  // A file's stem, such as `user-store`, is more than one word.
  const phrases = [...names].filter((name) => /\W/.test(name));
  for (const hit of hits) {
    const defined = definedName(hit.text);
    const present = [
      ...wordsOf(hit.text).filter((word) => names.has(word)),
      ...phrases.filter((phrase) => hit.text.includes(phrase)),
    ];
    for (const name of new Set(present)) {
      const occurrences = found.get(name) ?? { definitions: [], uses: [], useCount: 0 };
      found.set(name, occurrences);
      const list = name === defined ? occurrences.definitions : occurrences.uses;
      if (list.length < MOST_KEPT) list.push(hit);
      if (name !== defined) occurrences.useCount += 1;
    }
  }
  return found;
}
