// Opens a recorded review's scope again, on any clone.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, win32 } from "node:path";
import { type Opened, openBasis } from "../audit/inputs.ts";
import type { EntryOf } from "../audit/schema.ts";
import { FILE_OPTIONS, restoreOptions } from "../audit/stored-options.ts";
import { UsageError } from "../base/errors.ts";
import type { Target } from "../diff/change.ts";
import type { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import type { Args } from "../options/args.ts";
import type { ReviewInputs } from "../result/review.ts";
import type { JobInput } from "./job.ts";

export interface Clone {
  git: Git;
  /** Untracked files and folders that are no part of the source, such as the folder that is being checked. */
  ownFiles: readonly string[];
  /** For a repository that was built afresh, whose commits have other names. */
  target?: Target;
}

export interface Reopened extends Opened {
  /** The files outside the repository for which the log's copies stood in. */
  copied: string[];
}

/** Whether a settings file's place is outside the repository, whichever system recorded it. */
export const isOutside = win32.isAbsolute;

export function argsOf({ inputs }: ReviewInputs, start?: EntryOf<"session_start">): Args {
  return { ...restoreOptions(inputs.options), background: start?.background };
}

/** Unset for a run that stopped before it knew the change. */
export function jobInputOf(
  { inputs }: ReviewInputs,
  clone: Clone,
  start?: EntryOf<"session_start">,
): JobInput | undefined {
  if (!inputs.target) return undefined;
  return {
    target: clone.target ?? inputs.target,
    trustedCommit: inputs.trusted_commit,
    cwd: clone.git.root,
    home: inputs.home,
    description: start?.description,
    repository: start?.repository,
    changeNumber: start?.change_number,
    earlier: start?.earlier,
  };
}

/** Files outside the repository are read where they were; if one is gone, the `copies` stand in for them all. */
export async function reopen(
  recorded: ReviewInputs,
  { args, jobInput, copies = {} }: { args: Args; jobInput: JobInput; copies?: Record<string, string> },
  { git, ownFiles }: Clone,
): Promise<Reopened> {
  const { skip, protocol, extra_body_sha256, own_files, settings } = recorded.inputs;
  const given = { model: recorded.model, skip, protocol, extra_body_sha256, own_files: [...own_files, ...ownFiles] };
  if (jobInput.trustedCommit) await resolveCommit(git, jobInput.trustedCommit);

  const outside = Object.keys(settings).filter(isOutside);
  const gone = outside.filter((place) => !existsSync(place));
  if (gone.length === 0) return { ...(await openBasis(args, jobInput, git, given)), copied: [] };
  const lost = gone.find((place) => copies[place] === undefined);
  if (lost) throw new UsageError(`${lost} configured the review, but is neither on this machine nor in a log.`);

  const folder = mkdtempSync(join(tmpdir(), "ocr-settings-"));
  const moved = <Place extends string | undefined>(place: Place): Place | string =>
    place && isOutside(place) ? join(folder, posix.resolve("/", place.replace(":", "").replaceAll("\\", "/"))) : place;
  try {
    for (const place of outside) {
      mkdirSync(dirname(moved(place)), { recursive: true });
      writeFileSync(moved(place), copies[place] ?? "");
    }
    const files = Object.fromEntries(FILE_OPTIONS.map((name) => [name, moved(args[name])]));
    const opened = await openBasis({ ...args, ...files }, { ...jobInput, home: moved(jobInput.home) }, git, given);

    const { inputs } = opened.basis;
    const original = new Map(outside.map((place) => [moved(place), place]));
    const read = Object.entries(inputs.settings).map(([place, digest]) => [original.get(place) ?? place, digest]);
    const unmoved = {
      ...inputs,
      options: recorded.inputs.options,
      home: jobInput.home,
      settings: Object.fromEntries(read),
    };
    return { ...opened, basis: { ...opened.basis, inputs: unmoved }, copied: outside };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a reader should know about how `recorded` was opened again. */
export function remarksOn(recorded: ReviewInputs, { basis, copied }: Reopened): string[] {
  const moved = recorded.inputs.target?.mode === "workspace" && basis.base_commit !== recorded.base_commit;
  return [
    ...(moved
      ? [`The workspace was reviewed on top of ${recorded.base_commit ?? "no commit"}, and HEAD has moved.`]
      : []),
    ...(basis.tool_version === recorded.tool_version
      ? []
      : [`It was recorded by ocr ${recorded.tool_version}, and this is ${basis.tool_version}.`]),
    ...copied.map((place) => `${place} lies outside the repository; the log's copy of it was used.`),
  ];
}
