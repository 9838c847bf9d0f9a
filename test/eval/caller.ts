import { openGit } from "../../src/git/git.ts";
import { connect } from "../../src/model/connect.ts";
import { createRetries } from "../../src/model/retry.ts";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { contextWindows } from "../../src/tasks/window.ts";

/** Runs `work({ args, git, caller })` on a checked-out case, with the model that `env` names. */
export async function withCaller(dir, env, work) {
  const args = parseArgs("cli", () => undefined, env);
  const { signal } = new AbortController();
  const context = {
    model: createRetries(console.error).wrap(connect(resolveEndpoint(args, { env }))),
    signal,
    window: contextWindows(args.contextWindow, args.maxOutputTokens)(),
    warn: (_, message) => console.error(message),
  };
  const git = await openGit(dir, { env, signal });
  return work({ args, git, context }).finally(git.close);
}
