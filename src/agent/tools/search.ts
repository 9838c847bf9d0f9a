import * as z from "zod/mini";
import { excerpts, type Place } from "../../context/excerpts.ts";
import type { Shown } from "../../context/shown.ts";
import { type Hit, SearchError } from "../../git/snapshot.ts";
import { estimateTokens } from "../../model/tokens.ts";
import type { RepoView } from "../../secrets/repo-view.ts";
import { blockAt, type Span } from "../../syntax/blocks.ts";
import { definedName, wordsOf } from "../../syntax/names.ts";
import { isTest } from "../../syntax/paths.ts";
import { failed, flag, listOf, objectSchema, ok, optional, type Tool, withArguments } from "./tool.ts";

const MAX_HITS = 100;
const MAX_TOKENS = 2_000;
const DEFINITION_LINES = 60;

const schema = z.object({
  search_text: z.string().check(z.minLength(1), z.maxLength(1_000)),
  file_patterns: optional(listOf(z.string())),
  regex: optional(flag),
  ignore_case: optional(flag),
});

export function codeSearch(repo: RepoView, shown: Shown): Tool {
  async function describe(hits: Hit[], wanted: string, room: number): Promise<string> {
    const words = wordsOf(wanted.replace(/\\./g, " "));
    const defines = (hit: Hit): boolean => words.includes(definedName(hit.text) ?? "");
    const rank = (hit: Hit): number => (defines(hit) ? 0 : 1) + (isTest(hit.path) ? 2 : 0);
    // The fewer the hits, the more of each is worth showing.
    const margin = hits.length <= 4 ? 6 : hits.length <= 15 ? 2 : 1;

    const places = hits
      .toSorted((a, b) => rank(a) - rank(b))
      .map((hit): Place => {
        const around: Span = { start: hit.line - margin, end: hit.line + margin };
        return { ...hit, spans: (lines) => (defines(hit) ? [blockAt(lines, hit.line, DEFINITION_LINES)] : [around]) };
      });
    const { text, repeated, omitted } = await excerpts(places, repo.head, shown, Math.min(room, MAX_TOKENS));
    const notes = [
      repeated.length > 0 && `Hits shown above: ${list(repeated)}`,
      omitted.length > 0 && `More hits: ${list(omitted)}`,
      hits.length === MAX_HITS && "There may be more: narrow the search.",
    ];
    return [text, ...notes].filter(Boolean).join("\n");
  }

  return {
    spec: {
      name: "code_search",
      description: "Search the repository. Hits come with the lines around them, and a definition with its body.",
      parameters: objectSchema(
        {
          search_text: { type: "string", description: "Literal text on one line, unless regex is set" },
          file_patterns: { type: "array", items: { type: "string" }, description: "Folders or globs" },
          regex: { type: "boolean" },
          ignore_case: { type: "boolean" },
        },
        "search_text",
      ),
    },
    run: (args, { room }) =>
      withArguments(schema, args, async ({ search_text, file_patterns, regex, ignore_case }) => {
        try {
          const query = {
            patterns: [search_text],
            paths: file_patterns,
            regex,
            ignoreCase: ignore_case,
            limit: MAX_HITS,
          };
          const hits = await repo.head.search(query);
          return ok(hits.length > 0 ? await describe(hits, search_text, room) : "No match.");
        } catch (error) {
          if (error instanceof SearchError) return failed(error.message);
          throw error;
        }
      }),
  };
}

/** `a.ts:3,9 b.ts:12`, as far as a short line goes. */
function list(places: readonly Place[]): string {
  const byPath = new Map<string, number[]>();
  for (const { path, line } of places) byPath.set(path, [...(byPath.get(path) ?? []), line]);
  const entries = [...byPath].map(([path, lines]) => `${path}:${lines.join(",")}`);
  const fitting = entries.filter(
    (_, index) => index === 0 || estimateTokens(entries.slice(0, index + 1).join(" ")) <= 150,
  );
  return (
    fitting.join(" ") + (fitting.length < entries.length ? ` and ${entries.length - fitting.length} more files` : "")
  );
}
