// The `path` option. It applies after rename detection, so that a file moved in from elsewhere stays a rename.
import { isAbsolute, posix, relative } from "node:path";
import { Halt, UsageError } from "../errors.ts";
import type { Snapshot } from "../git/snapshot.ts";
import type { Entry } from "./entries.ts";

/** Excluded files count too: each has an outcome in every report. */
export const MAX_FILES = 100_000;

/** Files and folders as people type them, as paths from the root; the root itself is "". */
export function parseScope(root: string, typed: readonly string[]): string[] {
  return typed
    .map((text) => text.trim())
    .filter(Boolean)
    .map((text) => {
      const below = isAbsolute(text) ? relative(root, text) : "..";
      // On Windows, the way to another drive is an absolute path.
      const fromRoot = below.startsWith("..") || isAbsolute(below) ? text : below;
      const path = posix.normalize(fromRoot.replaceAll("\\", "/")).replace(/^\/|\/$/g, "");
      if (path === ".." || path.startsWith("../")) {
        throw new UsageError(`path "${text}" is outside the repository. Name a file or folder from its root.`);
      }
      return path === "." ? "" : path;
    });
}

/** The entries inside the scope. A path that names nothing is refused: a typing mistake must not pass as a clean review. */
export async function withinScope(entries: Entry[], scope: readonly string[], head: Snapshot): Promise<Entry[]> {
  for (const folder of scope) {
    if (folder === "" || entries.some((entry) => touches(entry, folder))) continue;
    if ((await head.list()).some((path) => holds(folder, path))) continue;
    throw new UsageError(
      `path "${folder}" matches no file. Name a file or folder from the repository root, in its exact case; for patterns, use exclude.`,
    );
  }
  const within = scope.length > 0 ? entries.filter((entry) => scope.some((folder) => touches(entry, folder))) : entries;
  if (within.length <= MAX_FILES) return within;
  const [count, most] = [within.length, MAX_FILES].map((number) => number.toLocaleString("en"));
  throw new Halt("input", `There are ${count} files, and a review takes ${most}. Set path to the folders that matter.`);
}

function touches({ path, oldPath = path }: Entry, folder: string): boolean {
  return holds(folder, path) || holds(folder, oldPath);
}

function holds(folder: string, path: string): boolean {
  return folder === "" || `${path}/`.normalize().startsWith(`${folder}/`.normalize());
}
