// Git compares copies of the contents, under numbers, in a private folder outside any repository. There no attribute,
// setting or odd file name can alter the patch, and content that is binary or too large never reaches it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Git } from "../git/git.ts";
import type { Hunk } from "./change.ts";
import { parseHunks } from "./hunks.ts";

export interface Comparison {
  /** Adds a pair of texts. A side that is left out is empty. */
  add(id: number, before: Buffer | undefined, after: Buffer | undefined): void;
  /** The hunks of each pair that differs. */
  hunks(options: { ignoreLineEnds: boolean }): Promise<Map<number, Hunk[]>>;
  /** Removes the copies. */
  discard(): void;
}

const DIFF = "diff --no-index --no-renames --text --unified=3 --diff-algorithm=myers --indent-heuristic".split(" ");
const FILE_HEADER = "diff --git ";

export function startComparison(git: Git): Comparison {
  const dir = mkdtempSync(join(tmpdir(), "ocr-diff-"));
  mkdirSync(join(dir, "old"));
  mkdirSync(join(dir, "new"));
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
      if (before) writeFileSync(join(dir, "old", String(id)), before);
      if (after) writeFileSync(join(dir, "new", String(id)), after);
    },
    async hunks({ ignoreLineEnds }) {
      const args = [...DIFF, ...(ignoreLineEnds ? ["--ignore-cr-at-eol"] : []), "old", "new"];
      const hunks = new Map<number, Hunk[]>();
      for await (const patch of filePatches(git.stream(args, { cwd: dir, env: unconfigured, accept: [0, 1] }))) {
        const [header = ""] = patch;
        hunks.set(Number(header.slice(header.lastIndexOf("/") + 1)), parseHunks(patch.join("\n")));
      }
      return hunks;
    },
    discard: () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }),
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
