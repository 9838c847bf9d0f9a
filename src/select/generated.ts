// Detects generated and vendored files. The evidence comes from the target branch, because a change can give its own
// files any name, header, attribute or manifest.

import { posix } from "node:path";
import { lazy } from "../base/lazy.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { compileGlob } from "../rules/glob.ts";
import type { Trees } from "../secrets/repo-view.ts";
import { familyOf } from "../syntax/paths.ts";
import {
  hasBundlePath,
  hasGeneratedHeader,
  hasGeneratedName,
  isBundle,
  isMinified,
  isWebAsset,
  recordKind,
} from "./tool-output.ts";
import { readManifests } from "./vendoring.ts";

/** Each method gives the evidence in words, or undefined for a file that people may have written. */
export interface GeneratedFiles {
  /** What can be told without opening the file. */
  byPath(path: string): Promise<string | undefined>;
  /** That, or what the file's text shows. */
  byPathOrText(path: string): Promise<string | undefined>;
}

const BUNDLE = "A bundler's output";
/** How many neighbours of a new bundle are opened to find an older one. */
const MAX_NEIGHBOURS = 8;

export function generatedFiles({ target, base, head }: Trees): GeneratedFiles {
  const known = lazy(async () => new Set(await target.list()));
  const attributes = lazy(() => readAttributes(target));
  const manifests = {
    target: lazy(() => readManifests(target)),
    base: lazy(() => readManifests(base)),
    head: lazy(() => readManifests(head)),
  };
  const outputFolders = new Map<string, Promise<boolean>>();

  async function evidenceFor(path: string, mayOpen: boolean): Promise<string | undefined> {
    if (path.split("/").includes("node_modules")) return "An installed package, in node_modules";
    const record = recordKind(path);
    if (record) return record;

    const { generated, vendored } = (await attributes())(path);
    if (generated || vendored) return `Marked as ${generated ? "generated" : "vendored"} in .gitattributes`;
    const manifest = vendored === false ? undefined : await manifestListing(path);
    if (manifest) return `A dependency that ${manifest} lists`;
    if (generated === false) return undefined;

    const isKnown = (await known()).has(path);
    if (isKnown && hasGeneratedName(path)) return "Generated code";
    if (!mayOpen) return undefined;
    return isKnown ? knownOutput(path) : newOutput(path);
  }

  /** A new file counts only as part of an upgrade of a package that the target branch already vendors. */
  async function manifestListing(path: string): Promise<string | undefined> {
    const listingIn = async (tree: keyof Trees) => (await manifests[tree]())(path);
    const listing = await listingIn("target");
    if (!listing) return undefined;
    if ((await known()).has(path)) return listing.listed ? listing.manifest : undefined;
    const [before, after] = await Promise.all([listingIn("base"), listingIn("head")]);
    const upgraded = before?.version && after?.manifest === listing.manifest && after.version !== before.version;
    return upgraded && after.listed ? listing.manifest : undefined;
  }

  /** A tool wrote it on the target branch, and the change has not put hand-written code in its place. */
  async function knownOutput(path: string): Promise<string | undefined> {
    // Generated configuration, such as a workflow, is still what runs, and is short.
    if (!isWebAsset(path) && !familyOf(path)) return undefined;
    const before = await target.read(path);
    // Too large to read, or not text.
    if (!before) return hasBundlePath(path) ? BUNDLE : undefined;
    const staysSo = async (test: typeof isBundle) => test(before) && test((await head.read(path)) ?? before);
    if (isWebAsset(path) && (await staysSo(isBundle))) return BUNDLE;
    return (await staysSo(hasGeneratedHeader)) ? "Generated code" : undefined;
  }

  /** Bundlers name their output by its hash, so a rebuild adds files. Readable code needs an older bundle beside it. */
  async function newOutput(path: string): Promise<string | undefined> {
    if (!isWebAsset(path)) return undefined;
    const lines = (await head.read(path)) ?? (await base.read(path)) ?? [];
    if (!isBundle(lines)) return undefined;
    if (isMinified(lines) && hasBundlePath(path)) return BUNDLE;
    const folder = posix.dirname(path);
    const isOutput = outputFolders.get(folder) ?? holdsMostlyBundles(folder);
    outputFolders.set(folder, isOutput);
    return (await isOutput) ? BUNDLE : undefined;
  }

  async function holdsMostlyBundles(folder: string): Promise<boolean> {
    const assets = (await target.list()).filter((path) => isWebAsset(path) && posix.dirname(path) === folder);
    const texts = await Promise.all(assets.slice(0, MAX_NEIGHBOURS).map((path) => target.read(path)));
    return texts.filter((lines) => lines && isBundle(lines)).length > texts.length / 2;
  }

  return { byPath: (path) => evidenceFor(path, false), byPathOrText: (path) => evidenceFor(path, true) };
}

// `linguist-generated` and `linguist-vendored` in a tree's .gitattributes files. `git check-attr` would also obey the
// checkout and the user's own settings, and reads a commit only since git 2.40.

type LinguistAttributes = Partial<Record<"generated" | "vendored", boolean>>;

interface AttributeLine {
  matches(path: string): boolean;
  attributes: LinguistAttributes;
}

const LINE = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s+(.+)$/;
const ATTRIBUTE = /^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/;

/** As in git, a later line overrides an earlier one, and a deeper file overrides one above it. */
async function readAttributes(tree: Snapshot): Promise<(path: string) => LinguistAttributes> {
  const files = (await tree.list()).filter(isAttributesFile).sort((a, b) => a.length - b.length);
  const lines: AttributeLine[] = [];
  for (const file of files) {
    const folder = file.slice(0, -".gitattributes".length);
    lines.push(...((await tree.read(file)) ?? []).flatMap((line) => parseLine(line, folder) ?? []));
  }
  return (path) => {
    // A .gitattributes file decides what later reviews skip, so it is always reviewed itself.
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
