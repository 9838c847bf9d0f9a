// Computes hunks by running `git diff` on numbered copies of the files, in a temporary folder outside any repository.
// There no attribute, setting or odd file name can alter the patch. Binary and oversized files are never copied.

import { join } from "node:path";
import parseDiff from "parse-diff";
import { tempFolder } from "../base/files.ts";
import { asUtf8, linesOf, lineText } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import type { DiffLine, Hunk } from "./change.ts";

export interface Comparison {
  /** Adds a pair of texts. A side that is left out is empty. */
  add(id: number, before: Buffer | undefined, after: Buffer | undefined): void;
  /** The hunks of each pair. */
  hunks(options: { ignoreLineEnds: boolean }): Promise<HunkStore>;
  /** Removes the copies. */
  discard(): void;
}

const DIFF = "diff --no-index --no-renames --text --unified=3 --diff-algorithm=myers --indent-heuristic".split(" ");
const FILE_HEADER = "diff --git ";

export function startComparison(git: Git): Comparison {
  const store = hunkStore();
  const { path: dir, write, remove } = tempFolder("ocr-diff-", ["old", "new"]);
  const unconfigured = {
    HOME: dir,
    XDG_CONFIG_HOME: dir,
    GIT_DIR: join(dir, "none"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: undefined,
    GIT_CONFIG_COUNT: undefined,
    GIT_CONFIG_PARAMETERS: undefined,
  };

  return {
    add(id, before, after) {
      if (before && after) {
        write(`old/${id}`, asUtf8(before));
        write(`new/${id}`, asUtf8(after));
        return;
      }
      // The largest changes add or delete whole files, and those need no comparing.
      const lines = linesOf(before ?? after ?? Buffer.alloc(0));
      store.put(id, lines, () => wholeHunks(lines, before ? "removed" : "added"));
    },
    async hunks({ ignoreLineEnds }) {
      const args = [...DIFF, ...(ignoreLineEnds ? ["--ignore-cr-at-eol"] : []), "old", "new"];
      for await (const patch of filePatches(git.stream(args, { cwd: dir, env: unconfigured, accept: [0, 1] }))) {
        const [header = ""] = patch;
        store.put(Number(header.slice(header.lastIndexOf("/") + 1)), patch, () => parseHunks(patch.join("\n")));
      }
      return store;
    },
    discard: remove,
  };
}

/**
 * Splits the patch by file, so that it is never all in memory. A content line starts with +, - or a space, so it cannot
 * be mistaken for a header.
 */
async function* filePatches(output: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  let patch: string[] = [];
  for await (const lines of output) {
    for (const line of lines) {
      if (line.startsWith(FILE_HEADER) && patch.length > 0) {
        yield patch;
        patch = [];
      }
      patch.push(line);
    }
  }
  if (patch.length > 0) yield patch;
}

const KINDS = { add: "added", del: "removed", normal: "context" } as const;

/** The hunks of one file's patch. */
function parseHunks(patch: string): Hunk[] {
  return parseDiff(patch).flatMap((file) => file.chunks.map(toHunk));
}

/** The hunks of a file that is added or removed as a whole. */
export function wholeHunks(texts: readonly string[], kind: "added" | "removed"): Hunk[] {
  const lines = texts.map((text, at) =>
    kind === "added" ? { kind, text, oldLine: 1, newLine: at + 1 } : { kind, text, oldLine: at + 1, newLine: 1 },
  );
  return lines.length > 0 ? [{ lines }] : [];
}

function toHunk(chunk: parseDiff.Chunk): Hunk {
  // An empty side is numbered by the line before it.
  let oldLine = chunk.oldStart + (chunk.oldLines === 0 ? 1 : 0);
  let newLine = chunk.newStart + (chunk.newLines === 0 ? 1 : 0);
  const lines: DiffLine[] = [];
  for (const { type, content } of chunk.changes) {
    // parse-diff hands back the note "\ No newline at end of file" as if it were a line.
    if (content.startsWith("\\")) continue;
    const text = lineText(content.slice(1), type === "del" ? oldLine : newLine);
    lines.push({ kind: KINDS[type], text, oldLine, newLine });
    if (type !== "add") oldLine++;
    if (type !== "del") newLine++;
  }
  return { lines };
}

// The hunks of a whole change are in memory at once, so their size together has a limit.

/** About two million lines of code. */
export const MAX_CHANGE_BYTES = 256 * 2 ** 20;
/** What a line costs beside its text. */
const LINE_BYTES = 100;

export interface HunkStore {
  /** `parse` gives the hunks of these lines. It is not called for a diff that is known to be too large. */
  put(id: number, lines: readonly string[], parse: () => Hunk[]): void;
  /** Undefined for a diff that was dropped for its size. */
  get(id: number): Hunk[] | undefined;
}

/** Over `limit`, it drops the largest diffs, which are least likely to be code. The order of `put` does not matter. */
export function hunkStore(limit: number = MAX_CHANGE_BYTES): HunkStore {
  const kept = new Map<number, { bytes: number; hunks: Hunk[] }>();
  const dropped = new Set<number>();
  let maxBytesEach = limit;
  let total = 0;

  function shrink(): void {
    maxBytesEach /= 2;
    for (const [id, { bytes }] of kept) {
      if (bytes <= maxBytesEach) continue;
      kept.delete(id);
      dropped.add(id);
      total -= bytes;
    }
  }

  return {
    put(id, lines, parse) {
      const bytes = lines.reduce((sum, line) => sum + line.length + LINE_BYTES, 0);
      while (bytes <= maxBytesEach && total + bytes > limit) shrink();
      if (bytes > maxBytesEach) return void dropped.add(id);
      kept.set(id, { bytes, hunks: parse() });
      total += bytes;
    },
    get: (id) => (dropped.has(id) ? undefined : (kept.get(id)?.hunks ?? [])),
  };
}
