/** One tree of files, read-only. Paths run from the repository root, with forward slashes. */
export interface Snapshot {
  /** Every regular file, sorted. Symlinks and submodules are not files. */
  list(): Promise<readonly string[]>;
  /**
   * The file's lines without their ends, numbered as git numbers them; undefined unless it is a listed text file. Of a
   * notebook, only the source of its cells: the other lines are blank.
   */
  read(path: string): Promise<readonly string[] | undefined>;
  /** Encodes `code` as a replacement for these lines: as JSON in a notebook. Undefined if it could corrupt the file. */
  replacement(path: string, lines: { start: number; end: number }, code: string): Promise<string | undefined>;
  /** Matching lines of text files, in path and line order. Throws `SearchError` when the query is at fault. */
  search(query: Query): Promise<Hit[]>;
}

export interface Query {
  /** A line matches if any of them does. */
  patterns: readonly string[];
  /** Read the patterns as Perl-style regular expressions instead of literal text. */
  regex?: boolean;
  ignoreCase?: boolean;
  wholeWord?: boolean;
  /** Files, folders or globs to search, as a person would write them: `src`, `*.go`, `src/**`. Unset, all. */
  paths?: readonly string[];
  /** Includes hits in files that `read` refuses, such as binary ones. This avoids reading each file that has a hit. */
  unreadable?: boolean;
  /** The search stops at this many hits. */
  limit: number;
}

export interface Hit {
  path: string;
  line: number;
  text: string;
}

/** A pattern that does not compile, or a search that takes too long. */
export class SearchError extends Error {}

/** The order of every list of paths. It is the same in every locale. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}
