// The manifests that package managers leave in a tree of copied dependencies, and the files that each one lists.

import { posix } from "node:path";
import * as z from "zod/mini";
import { lazy } from "../base/lazy.ts";
import type { Snapshot } from "../git/snapshot.ts";

interface Package {
  /** From the manifest's root, with a final slash; empty for the root itself. */
  folder: string;
  version: string;
  /** Whether a file below `folder` belongs to the package. Unset, every file does. */
  has?(file: string): boolean;
}

interface Format {
  /** Matches the end of the manifest's path. What comes before the match is its root. */
  path: RegExp;
  packages(lines: readonly string[]): Package[];
}

export interface Listing {
  manifest: string;
  /** The version of the package that holds the file's folder. */
  version: string;
  /** False for a file in that folder that the manifest does not name. */
  listed: boolean;
}

const FORMATS: Format[] = [
  { path: /(?<=(^|\/)vendor\/)modules\.txt$/, packages: goPackages },
  { path: /(?<=\/)\.cargo-checksum\.json$/, packages: cargoPackages },
  { path: /(?<=\/)composer\/installed\.json$/, packages: composerPackages },
  { path: /(?<=(^|\/)Pods\/)Manifest\.lock$/, packages: cocoaPods },
  { path: /(?<=\/)vendor\.txt$/, packages: pythonRequirements },
  { path: /(?<=^|\/)[^/]+\.dist-info\/RECORD$/, packages: pythonRecord },
];
/** One quick test for each path of a large tree. */
const MANIFEST_NAME = /(\.txt|checksum\.json|installed\.json|Manifest\.lock|RECORD)$/;

/** Returns what the manifests of `tree` say about a path. A manifest is read when a path below its root is asked for. */
export async function readManifests(tree: Snapshot): Promise<(path: string) => Promise<Listing | undefined>> {
  const byRoot = new Map<string, { manifest: string; packages(): Promise<Package[]> }[]>();
  for (const manifest of (await tree.list()).filter((path) => MANIFEST_NAME.test(path))) {
    const format = FORMATS.find(({ path }) => path.test(manifest));
    if (!format) continue;
    const root = manifest.replace(format.path, "");
    const packages = lazy(async () => format.packages((await tree.read(manifest)) ?? []));
    byRoot.set(root, [...(byRoot.get(root) ?? []), { manifest, packages }]);
  }

  return async (path) => {
    let unlisted: Listing | undefined;
    for (const root of foldersAbove(path)) {
      const file = path.slice(root.length);
      for (const { manifest, packages } of byRoot.get(root) ?? []) {
        if (manifest === path) return { manifest, version: "", listed: true };
        for (const { folder, version, has } of await packages()) {
          if (!file.startsWith(folder)) continue;
          if (has?.(file.slice(folder.length)) ?? true) return { manifest, version, listed: true };
          unlisted = { manifest, version, listed: false };
        }
      }
    }
    return unlisted;
  };
}

/** `a/b/c.go` gives the empty text, `a/` and `a/b/`. */
function foldersAbove(path: string): string[] {
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}

/** `# module version`, and then a line for each of its packages. A package is one folder, without its subfolders. */
function goPackages(lines: readonly string[]): Package[] {
  let version = "";
  return lines.flatMap((line) => {
    if (line.startsWith("# ")) version = line;
    return /^[^#\s]/.test(line) ? { folder: `${line.trim()}/`, version, has: (file) => !file.includes("/") } : [];
  });
}

function cargoPackages(lines: readonly string[]): Package[] {
  const crate = parseJson(lines, z.object({ files: z.record(z.string(), z.string()), package: z.nullish(z.string()) }));
  return crate ? [{ folder: "", version: crate.package ?? "", has: (file) => Object.hasOwn(crate.files, file) }] : [];
}

function composerPackages(lines: readonly string[]): Package[] {
  const list = z.array(z.object({ name: z.string(), version: z.optional(z.string()) }));
  // Composer 1 wrote the bare list.
  const packages = parseJson(lines, z.object({ packages: list }))?.packages ?? parseJson(lines, list) ?? [];
  const autoloader =
    /^(autoload\.php|composer\/(autoload_\w+|ClassLoader|InstalledVersions|installed|platform_check)\.php)$/;
  return [
    { folder: "", version: "", has: (file) => autoloader.test(file) },
    ...packages.map(({ name, version = "" }) => ({ folder: `${name}/`, version })),
  ];
}

/** `  - Alamofire (5.9.1)`, or `  - Firebase/Core (10.0.0):` for a part of a pod. */
function cocoaPods(lines: readonly string[]): Package[] {
  return lines.flatMap((line) => {
    const [, name, version] = /^ {2}- "?([^\s/"]+)\S* \((\d[^)]*)\)/.exec(line) ?? [];
    return name && version ? { folder: `${name}/`, version } : [];
  });
}

/** `name==version`, as in pip's own `_vendor/vendor.txt`. */
function pythonRequirements(lines: readonly string[]): Package[] {
  return lines.flatMap((line) => {
    const [, name, version] = /^\s*([\w.-]+)==(\S+)/.exec(line) ?? [];
    if (!name || !version) return [];
    const module = name.toLowerCase().replaceAll("-", "_");
    return [
      { folder: "", version, has: (file) => file === `${module}.py` },
      { folder: `${module}/`, version },
    ];
  });
}

/** `path,hash,size` for each file that `pip install --target` wrote. */
function pythonRecord(lines: readonly string[]): Package[] {
  const files = new Set(lines.map((line) => posix.normalize(line.split(",")[0] ?? "")));
  return [{ folder: "", version: "", has: (file) => files.has(file) }];
}

/** A manifest that is damaged is no evidence, so its files are reviewed. */
function parseJson<T>(lines: readonly string[], schema: z.ZodMiniType<T>): T | undefined {
  try {
    return z.parse(schema, JSON.parse(lines.join("\n")));
  } catch {
    return undefined;
  }
}
