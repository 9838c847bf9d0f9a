import { resolve } from "node:path";
import { type Git, openGit } from "../git/git.ts";
import type { Args } from "../options/args.ts";

/** Opens the repository that the options name for the length of `work`. A scan of the disk needs only a folder. */
export async function withGit<T>(args: Args, signal: AbortSignal, work: (git: Git) => Promise<T>): Promise<T> {
  const anyFolder = args.mode === "scan" && !args.commit;
  const git = await openGit(resolve(args.repo ?? "."), { env: process.env, signal, anyFolder });
  try {
    return await work(git);
  } finally {
    await git.close();
  }
}
