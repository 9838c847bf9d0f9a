// Finds the repository for a folder, and explains why git cannot open it.

import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type ExecOutput, getExecOutput } from "@actions/exec";
import { UsageError } from "../base/errors.ts";
import { tempFolder } from "../base/files.ts";
import type { GitConfig } from "./process.ts";

export interface Repository {
  root: string;
  objectFormat: "sha1" | "sha256";
  /** A partial clone fetches objects as it finds them missing. */
  partial: boolean;
  /** Turns off every configured content filter: attributes choose which one runs, and a change can set attributes. */
  withoutFilters: GitConfig;
}

const CONFIG_KEYS = String.raw`^(filter\..+\.(clean|smudge|process|required)|remote\..+\.promisor|extensions\.partialclone)$`;

/** The repository that holds `dir`. */
export async function findRepository(dir: string, env: Record<string, string>): Promise<Repository> {
  if (!isFolder(dir)) throw new UsageError(`${dir} is not a folder. Set repo to the folder of a git repository.`);
  const [location, settings] = await Promise.all([
    askGit(dir, env, ["rev-parse", "--show-object-format", "--show-toplevel"]),
    askGit(dir, env, ["config", "-z", "--name-only", "--get-regexp", CONFIG_KEYS]),
  ]);
  if (location.exitCode !== 0) throw new UsageError(openErrorMessage(dir, location.stderr));

  const [format, ...root] = location.stdout.split("\n").slice(0, -1);
  const keys = settings.stdout.split("\0").slice(0, -1);
  const filterKeys = keys.filter((key) => key.startsWith("filter."));
  return {
    root: resolve(root.join("\n")),
    objectFormat: format === "sha256" ? "sha256" : "sha1",
    partial: keys.length > filterKeys.length,
    withoutFilters: Object.fromEntries(filterKeys.map((key) => [key, ""])),
  };
}

/**
 * Creates an empty temporary repository with `dir` as its work tree, if `dir` is outside any repository or ignored by
 * one. Git can then list and search the folder, obeying its `.gitignore` files, without writing into it.
 */
export async function temporaryRepository(
  dir: string,
  env: Record<string, string>,
): Promise<{ env: Record<string, string>; remove(): void } | undefined> {
  if (!isFolder(dir)) throw new UsageError(`${dir} is not a folder. Set repo to a folder; path can name a file in it.`);
  const [where, ignored] = await Promise.all([
    askGit(dir, env, ["rev-parse", "--show-prefix"]),
    askGit(dir, env, ["check-ignore", "--quiet", "."]),
  ]);
  const isIgnored = where.stdout.trim() !== "" && ignored.exitCode === 0;
  if (!isIgnored && !where.stderr.includes("not a git repository")) return undefined;

  const { path, remove } = tempFolder("ocr-scan-");
  await askGit(path, env, ["init", "--quiet", "--bare", "--template="]);
  return { env: { GIT_DIR: path, GIT_WORK_TREE: dir }, remove };
}

/**
 * In a container, the CI runner checks out as one user and the job runs as another, so git refuses the repository. If
 * that repository is inside `workspace`, these variables name it outright, which git takes as consent. `safe.directory`
 * would not do: before 2.38, git reads it only from the user's and the system's config files.
 */
export async function trustCheckout(
  dir: string,
  workspace: string,
  env: Record<string, string>,
): Promise<Record<string, string> | undefined> {
  if (!isFolder(dir) || !isFolder(workspace)) return undefined;
  const root = refusedRepository((await askGit(dir, env, ["rev-parse", "--git-dir"])).stderr);
  // A change can commit a folder that looks like a bare repository, but never one named `.git`.
  if (!root || !existsSync(join(root, ".git"))) return undefined;
  const isInside = join(realpathSync.native(root), sep).startsWith(join(realpathSync.native(workspace), sep));
  return isInside ? { GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root } : undefined;
}

/** The repository that git refused to open because another user owns it. */
function refusedRepository(stderr: string): string | undefined {
  return /(?:dubious ownership in repository at |unsafe repository \()'(.+)'/.exec(stderr)?.[1];
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export async function isShallow(root: string, env: Record<string, string>): Promise<boolean> {
  const { stdout } = await askGit(root, env, ["rev-parse", "--is-shallow-repository"]);
  return stdout.trim() === "true";
}

/** Runs a quick command that reads no object, and so needs no abort signal. */
function askGit(cwd: string, env: Record<string, string>, args: string[]): Promise<ExecOutput> {
  // No `input`, not even an empty one: if git has ended by then, the write is an uncaught EPIPE.
  return getExecOutput("git", args, { cwd, env, silent: true, ignoreReturnCode: true });
}

function openErrorMessage(dir: string, stderr: string): string {
  const foreign = refusedRepository(stderr);
  if (foreign) {
    return `Git refuses ${foreign} because another user owns it. If you trust it, run: git config --global --add safe.directory "${foreign}"`;
  }
  if (stderr.includes("not a git repository")) {
    return `${dir} is not in a git repository. Run inside a clone, or set repo to one. In CI, check out the code first, with git installed.`;
  }
  if (stderr.includes("must be run in a work tree")) {
    return `${dir} is a git folder with no work tree. Set repo to a checkout of it.`;
  }
  return `Git cannot open ${dir}: ${stderr.trim()}`;
}
