// Opens the repository for a command, and finds the output folder of a recorded run.

import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ownFiles } from "../audit/own-files.ts";
import { UsageError } from "../base/errors.ts";
import { type Git, openGit } from "../git/git.ts";
import type { Args } from "../options/args.ts";
import type { ReviewInputs } from "../result/review.ts";
import type { Clone } from "../review/reopen.ts";

/** Opens the repository that the options name and closes it after `work`. A scan of the disk needs only a folder. */
export async function withGit<T>(args: Args, signal: AbortSignal, work: (git: Git) => Promise<T>): Promise<T> {
  const anyFolder = args.mode === "scan" && !args.commit;
  const git = await openGit(resolve(args.repo ?? "."), { env: process.env, signal, anyFolder });
  try {
    return await work(git);
  } finally {
    await git.close();
  }
}

const MAX_LISTED = 50;

/** The folder that `path` is, or that holds it. */
export function folderOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path} does not exist. Give the output folder of a review.`);
  if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(path)) {
    throw new UsageError(`${path} is an archive. Unpack it, and give the folder.`);
  }
  return stats.isDirectory() ? path : dirname(path);
}

/** Opens the repository that the options name, in the mode of the recorded run. */
export function withClone<T>(
  args: Args,
  { inputs }: ReviewInputs,
  folder: string,
  work: (clone: Clone) => Promise<T>,
): Promise<T> {
  const { target = { mode: "workspace" } } = inputs;
  const recorded: Args = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
  return withGit(recorded, new AbortController().signal, (git) =>
    work({ git, ownFiles: ownFiles(git.root, target, folder, [args.output]) }),
  );
}

export function indentedList(sentences: readonly string[]): string[] {
  const more = sentences.length - MAX_LISTED;
  // A path may hold a newline, which could fake a line of our output.
  const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
  return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}
