import { resolve } from "node:path";
import type { Args } from "../args/args.ts";
import { type Git, openGit } from "../git/git.ts";

/** Opens the repository that the options name for the length of `work`. */
export async function withGit<T>(args: Args, signal: AbortSignal, work: (git: Git) => Promise<T>): Promise<T> {
  const git = await openGit(resolve(args.repo ?? "."), { env: process.env, signal });
  try {
    return await work(git);
  } finally {
    await git.close();
  }
}
