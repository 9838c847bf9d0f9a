// `linguist-generated` and `linguist-vendored` in a tree's .gitattributes files. `git check-attr` would also obey the
// checkout and the user's own settings, and reads a commit only since git 2.40.
import { posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { compileGlob } from "../rules/glob.ts";

export type LinguistAttributes = Partial<Record<"generated" | "vendored", boolean>>;

interface AttributeLine {
  matches(path: string): boolean;
  attributes: LinguistAttributes;
}

const LINE = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s+(.+)$/;
const ATTRIBUTE = /^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/;

/** As in git, a later line overrides an earlier one, and a deeper file overrides one above it. */
export async function readAttributes(tree: Snapshot): Promise<(path: string) => LinguistAttributes> {
  const files = (await tree.list()).filter(isAttributesFile).sort((a, b) => a.length - b.length);
  const lines: AttributeLine[] = [];
  for (const file of files) {
    const folder = file.slice(0, -".gitattributes".length);
    lines.push(...((await tree.read(file)) ?? []).flatMap((line) => parseLine(line, folder) ?? []));
  }
  return (path) => {
    // An edit to the attributes decides what later changes show, so they never cover themselves.
    const matching = isAttributesFile(path) ? [] : lines.filter(({ matches }) => matches(path));
    return Object.assign({}, ...matching.map(({ attributes }) => attributes));
  };
}

function isAttributesFile(path: string): boolean {
  return path.endsWith(".gitattributes") && posix.basename(path) === ".gitattributes";
}

function parseLine(line: string, folder: string): AttributeLine | undefined {
  const [, quoted, plain, rest = ""] = LINE.exec(line) ?? [];
  const pattern = quoted ?? plain;
  const settings = rest.split(/\s+/).flatMap((word) => {
    const [, sign, name, value] = ATTRIBUTE.exec(word) ?? [];
    return name ? [[name, sign === "!" ? undefined : sign !== "-" && value !== "false"]] : [];
  });
  // Unlike in .gitignore, a pattern that names a folder does not cover the files in it.
  if (!pattern || pattern.endsWith("/") || settings.length === 0) return undefined;

  const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
  const matches = compileGlob(glob.replace(/[{}]/g, "\\$&"));
  return {
    matches: (path) => path.startsWith(folder) && matches(path.slice(folder.length)),
    attributes: Object.fromEntries(settings),
  };
}
