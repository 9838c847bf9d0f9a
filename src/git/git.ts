import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { which } from "@actions/io";
import { UsageError } from "../base/errors.ts";
import { type Content, MAX_FILE_BYTES } from "./content.ts";
import { objectReader } from "./objects.ts";
import {
  type Child,
  type GitConfig,
  GitError,
  gitEnvironment,
  outputLines,
  startChild,
  withConfig,
} from "./process.ts";
import { findRepository, isShallow, type Repository, temporaryRepository, trustCheckout } from "./repository.ts";

/** Git, in one repository. A call rejects with a `GitError`, or with the signal's reason once that has aborted. */
export interface Git extends Pick<Repository, "root" | "objectFormat" | "partial"> {
  /** Aborts when the work is stopped, or on `close`. */
  signal: AbortSignal;
  /** The command's output. */
  run(args: readonly string[], options?: RunOptions): Promise<string>;
  /** The command's output as batches of lines. Leaving the loop ends the command. */
  stream(args: readonly string[], options?: RunOptions): AsyncIterable<string[]>;
  /**
   * Like `run`, for a command that contacts the remote. These run one at a time, and are retried with `fetchConfig`.
   */
  download(args: readonly string[]): Promise<string>;
  /** The content of a blob, by its full object name. */
  blob(name: string): Promise<Content>;
  isShallow(): Promise<boolean>;
  /** Ends every process that is still running. */
  close(): void;
}

export interface RunOptions {
  input?: string | Buffer;
  /** Exit codes that count as success. By default only 0. */
  accept?: readonly number[];
  cwd?: string;
  /** Changes to the environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  /** Stops this command alone. */
  signal?: AbortSignal;
}

export interface GitOptions {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** Configuration, such as an authorization header, for a remote that refuses the clone's own credentials. */
  fetchConfig?: GitConfig;
  /** Also opens a folder that is outside any repository, or is ignored by one. All its files count as untracked. */
  anyFolder?: boolean;
  /** The folder that a CI job checks out into. A repository in it is opened even if another user owns it. */
  workspace?: string;
}

/** A full path, because Windows would look for the program in the repository first. */
export async function gitProgram(): Promise<string> {
  const program = await which("git");
  if (!program) throw new UsageError("Git was not found. Install git 2.30 or later, and put it on the PATH.");
  return program;
}

/** Opens the repository that holds `dir`. The caller must `close` it. */
export async function openGit(dir: string, options: GitOptions): Promise<Git> {
  options.signal.throwIfAborted();
  const program = await gitProgram();

  let env = gitEnvironment(options.env);
  const temporary = options.anyFolder ? await temporaryRepository(resolve(dir), env) : undefined;
  const trusted = options.workspace ? await trustCheckout(resolve(dir), options.workspace, env) : undefined;
  env = { ...env, ...temporary?.env, ...trusted };
  const { withoutFilters, ...repository } = await findRepository(resolve(dir), env);
  env = withConfig(env, withoutFilters);
  if (options.signal.aborted) temporary?.remove();
  options.signal.throwIfAborted();

  const closed = new AbortController();
  const signal = AbortSignal.any([options.signal, closed.signal]);
  setMaxListeners(0, signal);

  const start = (args: readonly string[], own: RunOptions = {}): Child =>
    startChild(program, args, {
      cwd: own.cwd ?? repository.root,
      env: { ...env, ...own.env },
      signal: own.signal ? AbortSignal.any([signal, own.signal]) : signal,
      accept: own.accept,
    });

  const startWithInput = (args: readonly string[], own: RunOptions = {}): Child => {
    const child = start(args, own);
    child.stdin.end(own.input);
    return child;
  };

  const run: Git["run"] = async (args, own) => {
    const child = startWithInput(args, own);
    const [output] = await Promise.all([buffer(child.stdout), child.ended]);
    return output.toString();
  };

  let fallbackConfig = options.fetchConfig;
  const downloadNow: Git["download"] = async (args) => {
    try {
      return await run(args);
    } catch (error) {
      if (!(error instanceof GitError) || !fallbackConfig) throw error;
      const configured = withConfig(env, fallbackConfig);
      const output = await run(args, { env: configured });
      // Kept, because any command in a partial clone may fetch.
      env = configured;
      fallbackConfig = undefined;
      return output;
    }
  };
  // Two fetches at once would fight over the lock on the list of shallow commits.
  let downloads: Promise<unknown> = Promise.resolve();

  return {
    ...repository,
    signal,
    run,
    async *stream(args, own) {
      yield* outputLines(startWithInput(args, own), 2 * MAX_FILE_BYTES);
    },
    download(args) {
      const output = downloads.then(() => downloadNow(args));
      downloads = output.catch(() => {});
      return output;
    },
    blob: objectReader((args, own) => start(args, { env: own })),
    async isShallow() {
      signal.throwIfAborted();
      return isShallow(repository.root, env);
    },
    close() {
      closed.abort(new Error("The repository was closed."));
      temporary?.remove();
    },
  };
}
