import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Args } from "../args/args.ts";
import type { Environment } from "../args/setting.ts";
import { startDeadline } from "../deadline.ts";
import { gate } from "../findings/gate.ts";
import { prepareFolder, writeFolder } from "../report/folder.ts";
import { describeProgress } from "../report/progress.ts";
import { toText } from "../report/text.ts";
import { review } from "../review.ts";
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
export async function gitlabCommand(args: Args, env: Environment): Promise<number> {
  const context = readContext(env);
  const timeBudget = timeBudgetOf(args.timeBudget, env);
  const deadline = startDeadline(timeBudget);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, deadline.cancel);

  const llm = openModel(args, context, env);
  const git = await openCheckout(args, context, env, deadline.work);
  const folder = resolve(context.workspace, args.outputDir ?? "ocr-results");
  const reports = reportsFor(args);
  prepareFolder(folder, context.workspace, reports);
  const scope = await scopeOf(args, context, git);
  const comments =
    typeof llm === "string" ? undefined : await openComments({ args, context, env, deadline, timeBudget }, scope, git);

  const result = await review(args, {
    ...scope,
    folder,
    cache: resolve(context.workspace, args.cacheDir ?? CACHE),
    cwd: context.workspace,
    home: homedir(),
    repository: context.project,
    earlier: comments?.earlier,
    secrets: [args.llmToken, args.gitlabToken, context.jobToken].filter((each) => each !== undefined),
    ports: { git, llm, stop: deadline.work, progress: (event) => log(describeProgress(event)) },
  }).finally(git.close);

  // No report may offer a dismissal that nobody would read.
  const policy = comments ? args : { ...args, comments: "off" };
  writeFolder(folder, result, policy, reports);
  log(toText(result, { colour: false, width: 120 }));
  await comments?.publish(result);

  const { exitCode, message } = gate(result, policy);
  log(exitCode === 0 ? message : `The gate will fail. ${message}`);
  return 0;
}
