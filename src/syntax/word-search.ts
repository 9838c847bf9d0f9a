// Which files hold a word. One git search serves many words.
import { SearchError, type Snapshot } from "../git/snapshot.ts";
import { familyOf, nearestFirst } from "./paths.ts";
import { wordsOf } from "./words.ts";

/** Past this many hits a search stops; what it found by then still serves. */
const MAX_HITS = 50_000;
const MAX_FILES = 200;

export interface WordSearch {
  /** Announces the words that will be asked for, so that one search serves them all. The search starts at once. */
  expect(batch: readonly { path: string; words: readonly string[] }[]): void;
  /** The files that hold an expected word and could share names with `path`, nearest first. */
  filesWith(word: string, path: string): Promise<string[]>;
}

type FilesByWord = Map<string, string[]>;

export function createWordSearch(
  head: Pick<Snapshot, "search">,
  isRelevant: (path: string) => Promise<boolean>,
): WordSearch {
  const searches = new Map<string, Promise<FilesByWord>>();
  const keyOf = (word: string, path: string): string => `${familyOf(path)?.[0]}:${word}`;

  async function search(words: Set<string>, extensions: Set<string>): Promise<FilesByWord> {
    const paths = [...extensions].map((extension) => `*.${extension}`);
    const query = { patterns: [...words], paths, limit: MAX_HITS };
    // Context is a convenience: without it the agent searches for itself.
    const hits = await head.search(query).catch((error) => (error instanceof SearchError ? [] : Promise.reject(error)));
    const files: FilesByWord = new Map([...words].map((word) => [word, []]));
    for (const { path, text } of hits) {
      for (const word of wordsOf(text)) if (files.get(word)?.at(-1) !== path) files.get(word)?.push(path);
    }
    // A copy, because a path is a slice that keeps the rest of git's output in memory.
    return structuredClone(files);
  }

  return {
    expect(batch) {
      const wanted = batch.flatMap(({ path, words }) =>
        words.filter((word) => word && !searches.has(keyOf(word, path))).map((word) => ({ word, path })),
      );
      if (wanted.length === 0) return;
      const extensions = new Set(wanted.flatMap(({ path }) => familyOf(path) ?? []));
      const found = search(new Set(wanted.map(({ word }) => word)), extensions);
      // A failure is for those who ask, and nobody may.
      found.catch(() => {});
      for (const { word, path } of wanted) searches.set(keyOf(word, path), found);
    },
    async filesWith(word, path) {
      const family = familyOf(path);
      const paths = (await searches.get(keyOf(word, path)))?.get(word) ?? [];
      const kin = paths.filter((each) => familyOf(each) === family);
      const nearest = nearestFirst(kin, path).slice(0, MAX_FILES);
      const relevant = await Promise.all(nearest.map(isRelevant));
      return nearest.filter((_, index) => relevant[index]);
    },
  };
}
