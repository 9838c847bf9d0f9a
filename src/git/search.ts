import { GitError } from "./child.ts";
import { lineText } from "./content.ts";
import type { Git } from "./git.ts";
import { type Matcher, pathspecs, perlMatcher, posixMatcher } from "./search-syntax.ts";
import { type Hit, type Query, SearchError } from "./snapshot.ts";
import { byPath } from "./text-files.ts";

/** Where one `git grep` looks. */
export interface Scope {
  args: readonly string[];
  /** What git prints before each path. */
  prefix: string;
  /** Whether git's hits in this file are the snapshot's. Unset, all are. */
  lists?(path: string): boolean;
  /** Whether the file can be read as text. */
  has(path: string): Promise<boolean>;
}

export const SEARCH_TIMEOUT_MS = 30_000;
/** Windows takes a command line of 32,767 characters. */
const LONGEST_PATHSPECS = 24_000;
/** `--text`, because attributes could call any file binary; `Scope.has` decides that from the content. */
const GREP = "grep -z --line-number --text --no-color --no-column --no-textconv --no-recurse-submodules".split(" ");

export async function search(git: Git, query: Query, scope: Scope): Promise<Hit[]> {
  if (query.patterns.length === 0 || query.limit <= 0) return [];
  if (query.patterns.some((pattern) => pattern === "" || /[\n\0]/.test(pattern))) {
    throw new SearchError("A pattern must be one line of text, and not empty.");
  }
  if (query.paths?.some((path) => path.includes("\0"))) throw new SearchError("A path cannot hold a NUL character.");
  const paths = query.paths ?? [];
  if (isTooLong(paths) || isTooLong(pathspecs(paths))) throw new SearchError("Name fewer files, or their folder.");

  const timeout = new AbortController();
  const tooLong = new SearchError("The search took too long. Use a simpler pattern, or search fewer files.");
  const timer = setTimeout(() => timeout.abort(tooLong), SEARCH_TIMEOUT_MS);
  try {
    return await grep(git, query, scope, perlMatcher(query), timeout.signal).catch((error: unknown) => {
      if (!(error instanceof GitError && error.detail.includes("USE_LIBPCRE"))) throw error;
      return grep(git, query, scope, posixMatcher(query), timeout.signal);
    });
  } catch (error) {
    throw error instanceof GitError ? new SearchError(`The search failed: ${error.detail}`) : error;
  } finally {
    clearTimeout(timer);
  }
}

function isTooLong(args: readonly string[]): boolean {
  return args.join('" "').length > LONGEST_PATHSPECS;
}

async function grep(git: Git, query: Query, scope: Scope, matcher: Matcher, signal: AbortSignal): Promise<Hit[]> {
  const flags = [...matcher.flags, ...(query.ignoreCase ? ["--ignore-case"] : [])];
  const output = git.stream([...GREP, ...flags, "-f", "-", ...scope.args, "--", ...pathspecs(query.paths ?? [])], {
    input: matcher.patterns.join("\n"),
    accept: [0, 1],
    // Matching bytes is quicker, and gives the same hits unless a pattern has characters beyond ASCII.
    env: query.patterns.some((pattern) => /\P{ASCII}/u.test(pattern)) ? { LC_ALL: "C.UTF-8" } : {},
    signal,
  });

  const hits: Hit[] = [];
  for await (const found of parseHits(output, scope.prefix)) {
    const listed = found.filter((hit) => scope.lists?.(hit.path) ?? true);
    hits.push(...(query.unreadable ? listed : await inTextFiles(listed, scope)));
    if (hits.length >= query.limit) break;
  }
  return hits.slice(0, query.limit).sort(byPath);
}

async function inTextFiles(hits: readonly Hit[], scope: Scope): Promise<Hit[]> {
  const counts = await Promise.all(hits.map((hit) => scope.has(hit.path)));
  return hits.filter((_, index) => counts[index]);
}

/** A hit is `PATH NUL LINE NUL TEXT`. A line of output with no NUL is the start of a path that holds a line feed. */
async function* parseHits(output: AsyncIterable<string[]>, prefix: string): AsyncGenerator<Hit[]> {
  let pathStart = "";
  let path = "";
  for await (const records of output) {
    const hits: Hit[] = [];
    for (const record of records) {
      const pathEnd = record.indexOf("\0");
      if (pathEnd < 0) {
        pathStart += `${record}\n`;
        continue;
      }
      const numberEnd = record.indexOf("\0", pathEnd + 1);
      const written = (pathStart + record.slice(0, pathEnd)).slice(prefix.length);
      // The hits of a file share one string, which makes comparing their paths free.
      if (written !== path) path = written;
      const line = Number(record.slice(pathEnd + 1, numberEnd));
      hits.push({ path, line, text: lineText(record.slice(numberEnd + 1), line) });
      pathStart = "";
    }
    yield hits;
  }
}
