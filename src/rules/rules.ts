import { join } from "node:path";
import { asset } from "../base/assets.ts";
import type { Warning } from "../base/errors.ts";
import { compileGlob } from "./glob.ts";
import { type RuleEntry, type RuleFile, readRuleFile } from "./rule-file.ts";
import type { SettingsFile, SettingsFiles } from "./settings-files.ts";

const RULE_FILE = ".opencodereview/rule.json";
/** A common mistake, because the file's main key is `rules`. */
const MISNAMED = ".opencodereview/rules.json";

export interface Rules {
  /** gitignore syntax with braces. The last match wins, so a higher layer's patterns come later. */
  exclude: string[];
  include: string[];
  warnings: Warning[];
  ruleFor(path: string): Rule;
}

export interface Rule {
  /** The same on every machine: `builtin:go`, `project:src/api/**`. */
  name: string;
  layer: "option" | "project" | "user" | "builtin";
  /** The glob that matched, in a rule file. */
  pattern?: string;
  /** As the model gets it, with the built-in and the organisation's text where those apply. */
  text: string;
  /** The documents that make up `text`. Files that share an agent get each only once. */
  parts: string[];
  /** How many of the first `parts` are built-in checklists that no rule file asked for. */
  checklists?: number;
}

/** Reads and checks every layer now, so that a mistake is a `UsageError` before any token is spent. */
export async function loadRules(
  { rule, orgRule }: { rule?: string; orgRule?: string },
  files: SettingsFiles,
  home?: string,
): Promise<Rules> {
  const read = async (file: SettingsFile | undefined, warnings: Warning[] = []): Promise<RuleFile> =>
    file ? readRuleFile(file, files) : { include: [], exclude: [], entries: [], warnings };
  const readLayer = async (open: (path: string) => Promise<SettingsFile | undefined>): Promise<RuleFile> => {
    const file = await open(RULE_FILE);
    const misnamed = file ? undefined : await open(MISNAMED);
    return read(
      file,
      misnamed && [{ type: "rule-file", message: `${misnamed.name} is not read. Rename it to rule.json.` }],
    );
  };
  const option = await read(rule ? await files.named(rule) : undefined);
  const project = await readLayer(files.inRepository);
  const user = await readLayer(async (path) => (home ? files.optional(join(home, path)) : undefined));
  const org = await read(orgRule ? await files.named(orgRule) : undefined);
  const builtinFor = builtinRules();

  function winnerFor(path: string): Omit<Rule, "text"> {
    const builtin = builtinFor(path);
    for (const [layer, file] of [
      ["option", option],
      ["project", project],
      ["user", user],
    ] as const) {
      const entry = entryFor(file, path);
      if (!entry) continue;
      const parts = [...(entry.keepsBuiltin ? builtin.parts : []), entry.text];
      return { name: `${layer}:${entry.pattern}`, layer, pattern: entry.pattern, parts };
    }
    return {
      name: `builtin:${builtin.name}`,
      layer: "builtin",
      parts: builtin.parts,
      checklists: builtin.parts.length,
    };
  }

  const lowestFirst = [user, project, option, org];
  return {
    exclude: lowestFirst.flatMap((file) => file.exclude),
    include: lowestFirst.flatMap((file) => file.include),
    warnings: lowestFirst.flatMap((file) => file.warnings),
    ruleFor(path) {
      const winner = winnerFor(path);
      const parts = [...winner.parts, entryFor(org, path)?.text ?? ""].filter(Boolean);
      return { ...winner, parts, text: parts.join("\n\n") };
    },
  };
}

function entryFor(file: RuleFile, path: string): RuleEntry | undefined {
  return file.entries.find((entry) => entry.matches(path));
}

/** `rules/index.json`. Both maps lead from a document's name to its globs. */
interface Index {
  version: number;
  /** A path gets the first of these that matches. */
  first: Record<string, string[]>;
  /** It also gets every one of these that matches. */
  also: Record<string, string[]>;
}

export interface BuiltinRule {
  /** Its documents: `go`, `typescript+react+tests`. */
  name: string;
  parts: string[];
}

export function builtinRules(): (path: string) => BuiltinRule {
  const index = JSON.parse(asset("rules/index.json")) as Index;
  const [first, also] = [matcher(index.first), matcher(index.also)];
  return (path) => {
    const names = [first(path)[0] ?? "default", ...also(path)];
    return { name: names.join("+"), parts: names.map((name) => asset(`rules/${name}.md`).trim()) };
  };
}

function matcher(map: Record<string, string[]>): (path: string) => string[] {
  const documents = Object.entries(map).map(([name, globs]) => ({ name, globs: globs.map(compileGlob) }));
  return (path) => documents.filter(({ globs }) => globs.some((matches) => matches(path))).map(({ name }) => name);
}
