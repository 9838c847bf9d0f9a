// The notices of all that is in the bundle. ncc's own list has one version of each package, and one file of that.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** A module in webpack's statistics. One that was left out of the bundle is in no chunk. */
export interface Module {
  nameForCondition?: string | null;
  chunks: number[];
  modules?: Module[];
}

interface Package {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** Packages that carry a compiled copy of others, without their notices. We install those for the notices alone. */
const EMBEDDED: Record<string, string[]> = {
  "@secretlint/secretlint-rule-preset-recommend": [
    "@textlint/regexp-string-matcher",
    "escape-string-regexp",
    "lodash.sortby",
    "lodash.uniq",
    "lodash.uniqwith",
  ],
};

const PACKAGE_FOLDER = /^(.*\/node_modules\/)((?:@[^/]+\/)?[^/]+)/;
const NOTICE = /^(licen[cs]e|notice|copying)(-\w+)?(\.md|\.txt)?$/i;

/** `copied` are the files of packages that the bundle carries as they are. */
export function licencesOf(modules: Module[], copied: string[] = []): string {
  const folders = modules
    .filter(({ chunks }) => chunks.length > 0)
    .flatMap((module) => [module, ...(module.modules ?? [])])
    .map(({ nameForCondition }) => nameForCondition ?? "")
    .concat(copied)
    .flatMap(foldersOf);
  const entries = new Set([...new Set(folders)].map(entryOf));
  return [...entries].sort().join(`\n${"=".repeat(80)}\n\n`);
}

function foldersOf(file: string): string[] {
  const [, parent, name] = PACKAGE_FOLDER.exec(file.replaceAll("\\", "/")) ?? [];
  return name ? [name, ...(EMBEDDED[name] ?? [])].map((each) => parent + each) : [];
}

function entryOf(folder: string): string {
  const { name, version, license = "no licence stated", author }: Package = JSON.parse(read(folder, "package.json"));
  const notices = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => NOTICE.test(basename(path)) && !path.includes("node_modules/"))
    .sort()
    .map((path) => (dirname(path) === "." ? "" : `For its ${dirname(path)}:\n\n`) + read(folder, path));
  const by = typeof author === "object" ? author.name : author;
  const text = notices.join("\n\n") || readmeNotice(folder) || `By ${by}. The package has no licence file.`;
  return `${name} ${version}: ${license}\n\n${text}\n`;
}

function readmeNotice(folder: string): string | undefined {
  const readme = readdirSync(folder).find((name) => /^readme/i.test(name));
  return readme && /^Copyright .*/ms.exec(read(folder, readme))?.[0];
}

function read(folder: string, path: string): string {
  return readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n").trimEnd();
}
