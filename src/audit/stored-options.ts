// The options as a manifest and a log keep them.

import { UsageError } from "../base/errors.ts";
import { type Args, parseArgs } from "../options/args.ts";
import type { Option } from "../options/option.ts";
import { OPTIONS } from "../options/table.ts";

export type StoredOptions = Record<string, unknown>;

/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const LEFT_OUT: readonly string[] = [
  "from",
  "to",
  "commit",
  "repo",
  "background",
  "output-dir",
  "output",
  "format",
  "preview",
  "audience",
  "record",
  "cache",
  "cache-dir",
];

/** The options that name a file. */
export const FILE_OPTIONS = ["rule", "orgRule", "backgroundFile"] as const;

const KEPT = Object.entries<Option>(OPTIONS)
  .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !LEFT_OUT.includes(name))
  .map(([name]) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof Args);

/** Never an option that is or may hold a secret. */
export function storeOptions(args: Args): StoredOptions {
  return Object.fromEntries(KEPT.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}

/** An option that the recording's release lacked has its default; one that this release lacks is passed over. */
export function restoreOptions(stored: StoredOptions): Args {
  const defaults = parseArgs("cli", () => undefined, {});
  const kindOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);
  const known = KEPT.filter((key) => key in stored);
  for (const key of known) {
    const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
    if (kindOf(stored[key]) !== kindOf(example)) throw new UsageError(`The recorded option ${key} is damaged.`);
  }
  return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}
