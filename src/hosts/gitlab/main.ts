import { homedir } from "node:os";
import { resolve } from "node:path";
import { startDeadline } from "../../base/deadline.ts";
import type { Args } from "../../options/args.ts";
import type { Environment } from "../../options/option.ts";
import { prepareFolder, writeFolder } from "../../report/folder.ts";
import { describeProgress } from "../../report/progress.ts";
import { toText } from "../../report/text.ts";
import { gate } from "../../result/gate.ts";
import type { Progress } from "../../tasks/progress.ts";
import { openCheckpoint } from "../checkpoint.ts";
import { mergeFor, resultOf } from "../run-job.ts";
import { openCheckout, openModel } from "./access.ts";
import { openComments } from "./comments.ts";
import { readContext } from "./context.ts";
import { log } from "./log.ts";
import { reportsFor } from "./reports.ts";
import { scopeOf } from "./scope.ts";
import { timeBudgetOf } from "./time-budget.ts";

/** The component has the runner keep this folder. */
const CACHE = ".ocr-cache";

/** Answers 0 whatever was found: GitLab ignores the security reports of a failed job, so a second job is the gate. */
export async function gitlabCommand(given: Args, env: Environment): Promise<number> {
  const context = readContext(env);
  const timeBudget = timeBudgetOf(given.timeBudget, env);
  const deadline = startDeadline(timeBudget);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, deadline.cancel);

  const folder = resolve(context.workspace, given.outputDir ?? "ocr-results");
  const merge = await mergeFor(given, context.workspace, folder);
  const args = merge?.args ?? given;
  const source = merge ? { merge } : { llm: openModel(args, context, env) };
  const git = await openCheckout(args, context, env, deadline.work);
  const reports = args.shard ? {} : reportsFor(args);
  prepareFolder(folder, context.workspace, reports);
  const scope = await scopeOf(args, context, git);
  const skipped = typeof (source.llm ?? merge?.skip) === "string";
  // A skipped review still reports credentials, and those can be dismissed. It posts nothing, so it can do without a token.
  const comments =
    skipped && !args.gitlabToken
      ? undefined
      : await openComments({ args, context, env, deadline, timeBudget }, scope, git);
  const { workspace, sha: head } = context;
  const { branch, target } = scope;
  const cache = resolve(workspace, args.cacheDir ?? CACHE);
  const checkpoint = branch
    ? await openCheckpoint(args, { ...source, git }, { branch, head, target, dir: cache, workspace })
    : undefined;

  const job = {
    ...scope,
    target: checkpoint?.target ?? target,
    folder,
    cache,
    cwd: context.workspace,
    home: homedir(),
    repository: context.project,
    earlier: comments?.earlier,
    commentsUnread: context.mergeRequest && args.comments !== "off" && !comments,
    secrets: [args.llmToken, args.gitlabToken, context.jobToken].filter((each) => each !== undefined),
  };
  const ports = { git, stop: deadline.work, progress: (event: Progress) => log(describeProgress(event)) };
  const result = await resultOf(source, args, job, ports).finally(git.close);

  checkpoint?.save(result);
  writeFolder(folder, result, { ...args, logs: merge?.logs }, reports);
  log(toText(result, { colour: false, width: 120 }));
  if (!result.shard) await comments?.publish(result);

  const { exitCode, message } = gate(result, args);
  log(exitCode === 0 ? message : `The gate will fail. ${message}`);
  return 0;
}
