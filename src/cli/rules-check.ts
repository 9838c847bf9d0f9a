import { homedir } from "node:os";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { UsageError } from "../base/errors.ts";
import { oneLine } from "../base/escape.ts";
import type { Args } from "../options/args.ts";
import { loadRules } from "../rules/rules.ts";
import { settingsFiles } from "../rules/settings-files.ts";
import { withGit } from "./repository.ts";
import { print, printStderr } from "./streams.ts";

export async function rulesCheckCommand(typed: string, args: Args): Promise<number> {
  const root = await withGit(args, new AbortController().signal, async (git) => git.root);
  const cwd = process.cwd();
  const path = within(root, resolve(cwd, typed)) ?? (args.repo && within(root, resolve(root, typed)));
  if (!path) throw new UsageError(`${typed} is no file in the repository at ${root}. Give the path of one.`);

  const rules = await loadRules(args, settingsFiles({ root, cwd }), homedir());
  for (const { message } of rules.warnings) printStderr(`warning: ${message}`);
  const { name, layer, pattern, text } = rules.ruleFor(path);
  await print(
    `File:    ${oneLine(path)}`,
    `Rule:    ${name}`,
    `Layer:   ${layer}`,
    ...(pattern ? [`Pattern: ${pattern}`] : []),
    "",
    text.trimEnd(),
  );
  return 0;
}

/** The path from the root as git writes it, if it lies below the root. */
function within(root: string, path: string): string | undefined {
  const fromRoot = relative(root, path);
  const parts = fromRoot.split(sep);
  return fromRoot === "" || parts[0] === ".." || isAbsolute(fromRoot) ? undefined : parts.join("/");
}
