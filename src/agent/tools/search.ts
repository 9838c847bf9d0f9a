import { runInNewContext } from "node:vm";
import * as z from "zod/mini";
import { collectExcerpts, type Excerpt, type Place, viewExcerpts } from "../../context/excerpts.ts";
import type { ShownLines } from "../../context/view.ts";
import { type Hit, SearchError } from "../../git/snapshot.ts";
import { estimateTokens } from "../../model/tokens.ts";
import type { RepoView } from "../../secrets/repo-view.ts";
import { definitionAt, lengthOf, syntaxOf } from "../../syntax/file.ts";
import { isTest } from "../../syntax/paths.ts";
import { wordsOf } from "../../syntax/words.ts";
import { failed, flag, listOf, ok, optional, type Tool, toolSpec, withArguments } from "./tool.ts";

const MAX_HITS = 100;
const MAX_TOKENS = 2_000;
/** A search for a name that finds its definition may take this much more, to show it whole. */
const DEFINITION_TOKENS = 1_500;
/** The gutter of a line and the gap before it; the tags around a file's lines. */
const LINE_TOKENS = 5;
const FILE_TOKENS = 12;
/** A longer line is cut to half this length, around the match. */
const MAX_HIT_LENGTH = 500;
const REGEX_TIMEOUT_MS = 200;

const schema = z.object({
  search_text: z
    .string()
    .check(z.minLength(1), z.maxLength(1_000), z.describe("Literal text on one line, unless regex is set")),
  file_patterns: optional(listOf(z.string())).check(z.describe("Folders or globs")),
  regex: optional(flag),
  ignore_case: optional(flag),
});

type Search = z.infer<typeof schema>;

export function codeSearch(repo: RepoView, shown: ShownLines): Tool {
  const { head } = repo;

  /** Definitions come first, and tests last. */
  async function rank(
    hits: readonly Hit[],
    { search_text, ignore_case }: Search,
  ): Promise<{ hit: Hit; place: Place }[]> {
    const fold = (word: string): string => (ignore_case ? word.toLowerCase() : word);
    const wanted = new Set(wordsOf(search_text.replace(/\\./g, " ")).map(fold));
    // The fewer the hits, the more of each is worth showing.
    const margin = hits.length <= 4 ? 8 : hits.length <= 15 ? 4 : 1;
    const ranked = [];
    for (const hit of hits) {
      const { path, line } = hit;
      const names = wordsOf(hit.text).filter((word) => wanted.has(fold(word)));
      const definition = names.length > 0 ? definitionAt(await syntaxOf(path, head), line, names) : undefined;
      const place: Place = definition && lengthOf(definition) > 1 ? { path, definition } : { path, line, margin };
      ranked.push({ hit, place, rank: (definition ? 0 : 1) + (isTest(path) ? 2 : 0) });
    }
    return ranked.sort((a, b) => a.rank - b.rank);
  }

  /** The matching lines come first, even those that were shown before. The room that is left goes to the code around them. */
  async function describe(hits: readonly Hit[], search: Search, room: number): Promise<string> {
    const ranked = await rank(hits, search);
    const isDefinition = ranked.some(({ place }) => "definition" in place);
    const reserved = isDefinition ? Math.min(DEFINITION_TOKENS, room / 2) : 0;
    const matches = new Map<string, Hit[]>();
    const places: Place[] = [];
    let left = Math.min(room - reserved, MAX_TOKENS);
    for (const { hit, place } of ranked) {
      const text = aroundMatch(hit.text, search);
      const tokens =
        estimateTokens(text) + LINE_TOKENS + (matches.has(hit.path) ? 0 : estimateTokens(hit.path) + FILE_TOKENS);
      if (tokens > left) break;
      left -= tokens;
      matches.set(hit.path, [...(matches.get(hit.path) ?? []), { ...hit, text }]);
      // A line that is cut is minified or data, and its neighbours say nothing.
      if (text === hit.text) places.push(place);
    }

    const context = await collectExcerpts(places, head, shown, { room: left + reserved });
    const files = new Map<string, Excerpt>();
    for (const [path, own] of matches) {
      const lines = [...((await head.read(path)) ?? [])];
      const { numbers = [], notes = [] } = context.get(path) ?? {};
      const matching = own.map(({ line }) => line);
      const uncut = own.filter(({ line, text }) => text === lines[line - 1]).map(({ line }) => line);
      for (const { line, text } of own) lines[line - 1] = text;
      files.set(path, { lines, numbers: [...numbers, ...matching], notes });
      shown.add(path, uncut);
    }
    const more = hits.length - [...matches.values()].flat().length;
    const note =
      more > 0
        ? `${more} more hits: narrow the search.`
        : hits.length === MAX_HITS && "There may be more: narrow the search.";
    return [viewExcerpts(files), note].filter(Boolean).join("\n");
  }

  return {
    spec: toolSpec(
      "code_search",
      "Search the repository. Hits come with the lines around them, and a definition with its body.",
      schema,
    ),
    run: (args, { room }) =>
      withArguments(schema, args, async (search) => {
        const { search_text, file_patterns, regex, ignore_case } = search;
        try {
          const query = {
            patterns: [search_text],
            paths: file_patterns,
            regex,
            ignoreCase: ignore_case,
            limit: MAX_HITS,
          };
          const hits = await head.search(query);
          if (hits.length > 0) return ok(await describe(hits, search, room));
          const anyLine = { patterns: ["."], regex: true, paths: file_patterns, limit: 1 };
          const hasFiles = !file_patterns?.length || (await head.search(anyLine)).length > 0;
          return ok(hasFiles ? "No match." : "No readable file matches file_patterns.");
        } catch (error) {
          if (error instanceof SearchError) return failed(error.message);
          throw error;
        }
      }),
  };
}

function aroundMatch(text: string, search: Search): string {
  if (text.length <= MAX_HIT_LENGTH) return text;
  const start = Math.max(0, columnOf(text, search) - MAX_HIT_LENGTH / 4);
  const end = start + MAX_HIT_LENGTH / 2;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).toWellFormed()}${end < text.length ? "…" : ""}`;
}

function columnOf(text: string, { search_text, regex, ignore_case }: Search): number {
  const pattern = regex ? search_text : search_text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  try {
    // A model wrote the pattern, so it runs where it can be stopped.
    const values = { text, pattern: new RegExp(pattern, ignore_case ? "i" : "") };
    return runInNewContext("text.search(pattern)", values, { timeout: REGEX_TIMEOUT_MS });
  } catch {
    // Git's patterns are Perl's, some of which JavaScript refuses.
    const [longest = ""] = wordsOf(pattern.replace(/\\./g, " ")).sort((a, b) => b.length - a.length);
    return text.toLowerCase().indexOf(longest.toLowerCase());
  }
}
