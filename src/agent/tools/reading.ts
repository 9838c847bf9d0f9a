// The tools that open files. They see the masked head and nothing else.

import { posix } from "node:path";
import * as z from "zod/mini";
import { paragraphs } from "../../context/prompts.ts";
import type { ShownLines } from "../../context/view.ts";
import { numbersIn, viewChange, viewLines } from "../../context/view.ts";
import { isNotebook } from "../../git/notebook.ts";
import { estimateTokens } from "../../model/tokens.ts";
import type { RepoView } from "../../secrets/repo-view.ts";
import { codeSearch } from "./search.ts";
import { failed, lineNumber, listOf, ok, optional, type Tool, toolSpec, withArguments } from "./tool.ts";

const DEFAULT_READ_LINES = 400;
const MAX_READ_TOKENS = 12_000;
const MAX_FOUND_FILES = 40;

export function fileRead(repo: RepoView, shown: ShownLines): Tool {
  const schema = z.object({ file_path: z.string(), start_line: optional(lineNumber), end_line: optional(lineNumber) });
  return {
    spec: toolSpec(
      "file_read",
      "Read a file as it is after the change. Give a line range when you can; lines already shown are left out.",
      schema,
    ),
    run: (args, { room }) =>
      withArguments(schema, args, async ({ file_path, start_line = 1, end_line }) => {
        const path = await repo.resolve(file_path);
        const lines = path === undefined ? undefined : await repo.head.read(path);
        if (path === undefined || !lines) return failed(await noSuchFile(file_path, repo));
        const start = Math.max(1, start_line);
        // Most lines of a notebook are outputs, which are not shown.
        const defaultEnd = isNotebook(path) ? lines.length : start + DEFAULT_READ_LINES - 1;
        const end = Math.min(lines.length, end_line && end_line > 0 ? end_line : defaultEnd);
        if (start > end) return failed(`No such range: the file has ${lines.length} lines.`);

        const fresh = shown.unseen(path, numbersIn({ start, end }));
        if (fresh.length === 0) return ok(`Lines ${start}-${end} of ${lines.length} are shown above.`);
        let tokens = Math.min(room, MAX_READ_TOKENS);
        const fitting = fresh.filter((line, index) => {
          const view = viewLines(lines, [line]);
          if (view) tokens -= estimateTokens(view) + 1;
          return tokens >= 0 || index === 0;
        });
        shown.add(path, fitting);
        const reached = fitting.length < fresh.length ? (fitting.at(-1) ?? start) : end;
        return ok(
          `${viewLines(lines, fitting)}\n(${reached === lines.length ? "end of file" : `up to line ${reached} of ${lines.length}`})`,
        );
      }),
  };
}

export function fileFind(repo: RepoView): Tool {
  const schema = z.object({ query_name: z.string().check(z.minLength(1)) });
  return {
    spec: toolSpec("file_find", "List the files whose path contains this text.", schema),
    run: (args) =>
      withArguments(schema, args, async ({ query_name }) => {
        const found = await findFiles(query_name, repo);
        const more = found.length > MAX_FOUND_FILES ? [`(${found.length - MAX_FOUND_FILES} more)`] : [];
        return ok([...found.slice(0, MAX_FOUND_FILES), ...more].join("\n") || "No file matches.");
      }),
  };
}

export function fileReadDiff(repo: RepoView, shown: ShownLines): Tool {
  async function diffOf(written: string): Promise<string> {
    const change = await repo.change((await repo.resolve(written)) ?? written);
    if (!change) return `${written} did not change.`;
    if (shown.hasDiff(change)) return `The diff of ${written} is shown above.`;
    return viewChange(change) || `${written} has no diff to show.`;
  }
  const schema = z.object({ path_array: listOf(z.string()) });
  return {
    spec: toolSpec("file_read_diff", "Show how other files of this change changed.", schema),
    run: (args, { room }) =>
      withArguments(schema, args, async ({ path_array }) => {
        const paths = [...new Set(path_array)];
        if (paths.length === 0) return failed("Name a file.");
        const diffs = await Promise.all(paths.map(diffOf));
        let left = room;
        const fitting = diffs.filter((diff, at) => {
          left -= estimateTokens(diff);
          return left >= 0 || at === 0;
        });
        const rest = paths.slice(fitting.length).join(", ");
        return ok(paragraphs(rest && `No room in this turn for: ${rest}`, fitting.join("\n")));
      }),
  };
}

/** Shortest first. A `*` in the query stands for any text. */
async function findFiles(query: string, repo: RepoView): Promise<string[]> {
  const parts = query.toLowerCase().split(/\*+\/?/);
  const paths = await repo.head.list();
  return paths
    .filter((path) => parts.every((part) => path.toLowerCase().includes(part)))
    .sort((a, b) => a.length - b.length);
}

async function noSuchFile(path: string, repo: RepoView): Promise<string> {
  const alike = (await findFiles(posix.basename(path), repo)).slice(0, 5);
  return `No readable file has that path.${alike.length > 0 ? ` Similar: ${alike.join(", ")}` : ""}`;
}

/** The tools with which the reviewer and the verifier look at the repository. A scan has no diff to read. */
export function lookupTools(repo: RepoView, shown: ShownLines): Tool[] {
  const diffs = repo.mode === "scan" ? [] : [fileReadDiff(repo, shown)];
  return [fileRead(repo, shown), fileFind(repo), ...diffs, codeSearch(repo, shown)];
}
