import { resolve } from "node:path";
import { UsageError } from "../errors.ts";
import type { SettingsFile, SettingsFiles } from "./settings-files.ts";

/** About 8,000 tokens. A rule is sent with every request for its files. */
export const MAX_RULE_LENGTH = 32_000;
/** One word, or a path with one space in it. */
const SURELY_A_PATH = /^\S+$|^[^\s/\\]+[/\\]\S+ \S+$/;

/** The text of a `rule` value in `owner`: the value itself, or the content of the file that it names. */
export async function ruleText(value: string, owner: SettingsFile, files: SettingsFiles): Promise<string> {
  const written = value.replace(/\r\n?/g, "\n").trim();
  const text = ((await namedFile(value.trim(), owner, files))?.text ?? written).trim();
  if (text.length > MAX_RULE_LENGTH) {
    throw new UsageError(
      `the rule has over ${MAX_RULE_LENGTH} characters, and is sent with every request. Shorten it.`,
    );
  }
  return text;
}

async function namedFile(value: string, owner: SettingsFile, files: SettingsFiles): Promise<SettingsFile | undefined> {
  if (!/\.(md|txt)$/i.test(value)) return undefined;
  const path = typedPath(value);
  const file = await (owner.folder ? files.optional(resolve(owner.folder, path)) : files.inRepository(path));
  // "Follow CONTRIBUTING.md" is a rule's text, unless there is such a file.
  if (file || !SURELY_A_PATH.test(value)) return file;
  throw new UsageError(
    owner.folder
      ? `${path} does not exist. Name it from the rule file's folder.`
      : `${path} does not exist. Name it from the repository root; on a pull request it must be on the target branch.`,
  );
}

/** A path or a glob with forward slashes. Beside those, or before `#` or `!` at the start, a backslash is an escape. */
export function typedPath(typed: string): string {
  // JSON reads the `\t` of `src\tests` as a tab.
  const path = typed.trim().replace(/[\b\f\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1));
  return path.includes("/") ? path.replace(/\\(?=[\w.])/g, "/") : path.replace(/(?!^\\[#!])\\/g, "/");
}
