// Which files an import means. Build settings are not read, so a module is matched by the end of its path.
import { posix } from "node:path";
import { LRUCache } from "lru-cache";
import type { Snapshot } from "../git/snapshot.ts";
import { languageOf } from "./languages.ts";
import { nearestFirst, stemOf } from "./paths.ts";
import { wordsOf } from "./words.ts";

/** A file that stands for its folder. */
const FOLDER_MODULE = /(^|\/)(index|mod|lib|main|__init__)$/;
const SOURCE_ROOT = /(^|\/)(src|lib|include|app)$/;
/** What bundlers commonly let an import write for the source folder: `@/`, `~/`, `$lib/`, `@components/`. */
const ALIAS = /^[@~#$]\/?/;
const MAX_CACHED_IMPORTS = 5_000;

export interface Modules {
  /** The files of `module`, as the file `from` imports it. None for a module from outside the repository. */
  filesOf(module: string, from: string): Promise<string[]>;
  /** The files in the language of `from` with this name, up to its first dot. Case and underscores do not count. */
  named(name: string, from: string): string[];
  inFolder(folder: string, from: string): string[];
}

export function indexModules(paths: readonly string[], head: Pick<Snapshot, "read">): Modules {
  const all = new Set(paths);
  const byName = new Map<string, string[]>();
  const byFolder = new Map<string, string[]>();
  const keyOf = (text: string, from: string): string => `${languageOf(from)?.family}:${text}`;
  const plain = (name: string): string => name.replace(/\..*|_/g, "").toLowerCase();
  const file = (index: Map<string, string[]>, key: string, path: string): unknown =>
    index.get(key)?.push(path) ?? index.set(key, [path]);
  for (const path of paths.filter(languageOf)) {
    for (const name of new Set(modulePaths(path).map((each) => plain(posix.basename(each)))))
      file(byName, keyOf(name, path), path);
    file(byFolder, keyOf(posix.dirname(path), path), path);
  }

  const named: Modules["named"] = (name, from) => byName.get(keyOf(plain(name), from)) ?? [];
  const inFolder: Modules["inFolder"] = (folder, from) => byFolder.get(keyOf(folder, from)) ?? [];

  function at(written: string, from: string): string[] {
    const target = posix.normalize(written).replace(/\/$/, "");
    // TypeScript imports `a.ts` as `a.js`.
    const wanted = languageOf(target) ? withoutExtension(target) : target;
    return named(posix.basename(wanted), from).filter((path) => modulePaths(path).includes(wanted));
  }

  /** The nearest file whose path ends with the module, below a folder that imports could start from. */
  function endingWith(module: string, from: string): string[] {
    const wanted = languageOf(module) ? withoutExtension(module) : module;
    const isRoot = (root: string): boolean =>
      !all.has(`${root}/__init__.py`) &&
      (wanted.includes("/") || from.startsWith(`${root}/`) || SOURCE_ROOT.test(root));
    const matches = named(posix.basename(wanted), from).filter((path) =>
      modulePaths(path).some(
        (each) => each === wanted || (each.endsWith(`/${wanted}`) && isRoot(each.slice(0, -wanted.length - 1))),
      ),
    );
    return nearestFirst(matches, from).slice(0, 1);
  }

  function nearestFolderWith(name: string, from: string): string | undefined {
    const folder = posix.dirname(from);
    return all.has(posix.join(folder, name)) ? folder : folder === "." ? undefined : nearestFolderWith(name, folder);
  }

  async function goPackage(module: string, from: string): Promise<string[]> {
    const root = nearestFolderWith("go.mod", from);
    const manifest = root === undefined ? [] : await head.read(posix.join(root, "go.mod"));
    const own = manifest?.find((line) => line.startsWith("module "))?.split(/\s+/)[1];
    if (!own || !`${module}/`.startsWith(`${own}/`)) return [];
    return inFolder(posix.join(root ?? "", module.slice(own.length)), from).filter(
      (path) => !path.endsWith("_test.go"),
    );
  }

  function rustModule(module: string, from: string): string[] {
    const [first = "", ...rest] = module.split("/");
    const own = modulePaths(from).at(-1) ?? "";
    const crate = posix.join(nearestFolderWith("Cargo.toml", from) ?? ".", "src");
    const steps = rest.map((step) => (step === "super" ? ".." : step));
    const start =
      first === "crate" ? crate : first === "self" ? own : posix.join(own, first === "super" ? ".." : first);
    const found = at(posix.join(start, ...steps), from);
    if (found.length > 0 || /^(crate|self|super)$/.test(first)) return found;
    return [first, first.replaceAll("_", "-")].flatMap((name) => endingWith(posix.join(name, "src", ...rest), from));
  }

  function jsModule(module: string, from: string): string[] {
    const aliased = ALIAS.test(module) || module.includes("/") ? endingWith(module.replace(ALIAS, ""), from) : [];
    // A package of the same workspace.
    return aliased.length > 0 ? aliased : endingWith(`${module.replace(/^@[^/]+\//, "")}/src`, from);
  }

  async function findFiles(module: string, from: string): Promise<string[]> {
    const family = languageOf(from)?.family;
    const relative = (): string[] => at(posix.join(posix.dirname(from), module), from);
    if (family === "go") return goPackage(module, from);
    if (family === "rust") return rustModule(module, from);
    if (family === "c") {
      const [header] = [...relative(), ...endingWith(module, from)];
      // A header's functions are usually in the source file of the same name.
      return header ? nearestFirst(named(stemOf(header), from), header).slice(0, 2) : [];
    }
    if (module.startsWith(".")) return relative();
    return family === "js" ? jsModule(module, from) : endingWith(module, from);
  }

  // Resolving each name in a file asks about the same imports.
  const resolved = new LRUCache<string, Promise<string[]>>({ max: MAX_CACHED_IMPORTS });
  function filesOf(module: string, from: string): Promise<string[]> {
    const key = `${from}\0${module}`;
    const files = resolved.get(key) ?? findFiles(module, from);
    resolved.set(key, files);
    return files;
  }

  return { filesOf, named, inFolder };
}

/** What an import may call the file: its path without the extension, and for `index.ts` and its like the folder. */
function modulePaths(path: string): string[] {
  const bare = withoutExtension(path);
  const isFolder = FOLDER_MODULE.test(bare) && (path.endsWith(".rs") || !/(lib|main|mod)$/.test(bare));
  return isFolder ? [bare, posix.dirname(bare)] : [bare];
}

function withoutExtension(path: string): string {
  return path.replace(/(\.d)?\.\w+$/, "");
}

/** The longest word of the name by which a file is imported. */
export function moduleWord(path: string): string {
  const module = path.endsWith(".go") ? posix.dirname(path) : (modulePaths(path).at(-1) ?? "");
  return wordsOf(posix.basename(module)).sort((a, b) => b.length - a.length)[0] ?? "";
}
