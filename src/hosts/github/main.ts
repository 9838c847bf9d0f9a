import { homedir } from "node:os";
import { resolve } from "node:path";
import { getInput } from "@actions/core";
import { startDeadline } from "../../base/deadline.ts";
import { Halt, UsageError } from "../../base/errors.ts";
import { mistypedVariables, parseArgs } from "../../options/args.ts";
import type { Environment } from "../../options/option.ts";
import { prepareFolder, writeFolder } from "../../report/folder.ts";
import { describeProgress } from "../../report/progress.ts";
import { toText } from "../../report/text.ts";
import { type GatePolicy, gate, incompleteReasons } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import type { Progress } from "../../tasks/progress.ts";
import { openCheckpoint } from "../checkpoint.ts";
import { mergeFor, resultOf } from "../run-job.ts";
import { openCheckout, openGitHub, openModel } from "./access.ts";
import { attempts, readingAttempts } from "./attempt.ts";
import { restoreCache } from "./cache.ts";
import { readContext } from "./context.ts";
import { annotate, log, mask } from "./log.ts";
import { pastOf } from "./past.ts";
import { publish } from "./publish.ts";
import { scopeOf } from "./scope.ts";

export async function main(): Promise<void> {
  // Node's own code for a crash is 1, which here means findings.
  process.on("uncaughtException", (error) => exit(failure(error)));
  exit(await run(process.env).catch(failure));
}

async function run(env: Environment): Promise<number> {
  const given = parseArgs("github", getInput, env);
  const secrets = [given.llmToken, given.githubToken, env.ACTIONS_RUNTIME_TOKEN].filter((each) => each !== undefined);
  mask(secrets);
  for (const message of mistypedVariables(env)) annotate("warning", message);
  const deadline = startDeadline(given.timeBudget);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, deadline.cancel);

  const context = readContext(env);
  const folder = resolve(context.workspace, given.outputDir ?? resolve(context.temp, "ocr-results"));
  const merge = await mergeFor(given, context.workspace, folder);
  const args = merge?.args ?? given;
  const source = merge ? { merge } : { llm: openModel(args, context, env) };
  prepareFolder(folder, context.workspace);
  const git = await openCheckout(args, context, env, deadline.work);
  const lateGit = await openCheckout(args, context, env, deadline.publishing);
  const hub = openGitHub(args, context);
  const scope = await scopeOf(args, context, git);
  const attempt = readingAttempts(args, deadline, typeof (source.llm ?? merge?.skip) === "string");
  const past = hub ? await pastOf({ args, hub, git, attempt }, scope) : {};
  const cache = typeof source.llm === "object" ? await restoreCache(args, context, scope, attempt) : undefined;

  const { analysis, ...facts } = scope;
  // Code scanning knows best where the last review ended. Without it, or before its first analysis, the cache does.
  const isPush = analysis && !context.pullRequest && scope.target.mode !== "scan";
  const checkpoint =
    isPush && cache && !past.unreviewedSince
      ? await openCheckpoint(
          args,
          { ...source, git },
          {
            branch: analysis.ref,
            head: analysis.commit,
            target: scope.target,
            dir: cache.dir,
            workspace: context.workspace,
          },
        )
      : undefined;
  const job = {
    ...facts,
    target: checkpoint?.target ?? past.target ?? scope.target,
    earlier: past.earlier,
    commentsUnread: context.pullRequest && args.comments !== "off" && !past.commentState,
    folder,
    cache: cache?.dir,
    cwd: context.workspace,
    home: homedir(),
    repository: context.repository,
    secrets,
  };
  const ports = { git, stop: deadline.work, progress: (event: Progress) => log(describeProgress(event)) };
  const result = await resultOf(source, args, job, ports).finally(git.close);

  checkpoint?.save(result);
  const policy = { ...args, alerts: past.alerts === "read" };
  const written = writeFolder(folder, result, { ...policy, logs: merge?.logs });
  log(toText(result, { colour: false, width: 120 }));
  if (!deadline.cancelled()) {
    await publish(result, { policy, context, deadline, written, hub, git: lateGit, past, analysis });
    if (checkpoint || result.summary.total_tokens > 0) await cache?.save?.(attempts(deadline.publishing));
  }
  lateGit.close();
  return announce(result, policy);
}

function announce(result: Review, policy: GatePolicy): number {
  const { exitCode, message, appeal } = gate(result, policy);
  if (exitCode !== 0) annotate("error", appeal ? `${message} ${appeal}` : message);
  else if (!result.shard && result.status !== "skipped" && incompleteReasons(result).length > 0)
    annotate("warning", message);
  else log(message);
  return exitCode;
}

function failure(error: unknown): number {
  const expected = error instanceof UsageError || error instanceof Halt;
  annotate("error", expected ? error.message : `The review crashed: ${error instanceof Error ? error.stack : error}`);
  return error instanceof UsageError ? 2 : 3;
}

/** Ends the process once the log is flushed, whatever request still hangs. */
function exit(code: number): void {
  process.stdout.write("", () => process.exit(code));
}
