// Git compares copies of the contents, under numbers, in a private folder outside any repository. There no attribute,
// setting or odd file name can alter the patch, and content that is binary or too large never reaches it.
import { join } from "node:path";
import { asUtf8, linesOf } from "../git/content.ts";
import type { Git } from "../git/git.ts";
import { tempFolder } from "../git/temp-folder.ts";
import { type HunkStore, hunkStore } from "./hunk-store.ts";
import { parseHunks, wholeHunks } from "./hunks.ts";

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

/** One file at a time, so that the whole patch is never in memory. Content cannot pass for a header: it has a marker. */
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
