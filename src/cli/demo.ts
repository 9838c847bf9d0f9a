import { readLog } from "../audit/read-log.ts";
import { assetPath } from "../base/assets.ts";
import type { Args } from "../options/args.ts";
import { copyLog, prepareFolder, writeFolder } from "../report/folder.ts";
import { replay } from "../review/replay.ts";
import { findEndpoint } from "./endpoint.ts";
import { withExample } from "./example.ts";
import { openOutput } from "./output.ts";
import { listed } from "./recorded.ts";
import { render } from "./render.ts";
import { withGit } from "./repository.ts";
import { tell } from "./streams.ts";

const RECORDING = "demo/session.jsonl";

export function demoCommand(args: Args): Promise<number> {
  const isLive = findEndpoint(args) !== undefined || args.llmUrl !== undefined;
  return withExample((repo) => (isLive ? live : recorded)({ ...args, repo, commit: "HEAD", cache: false }));
}

async function live(args: Args): Promise<number> {
  tell("Reviewing the example change live, because a model is set.");
  return (await import("./review.ts")).reviewCommand(args);
}

async function recorded(args: Args): Promise<number> {
  const output = openOutput(args.output);
  if (args.outputDir) prepareFolder(args.outputDir);
  tell("No model is set, so the example change is reviewed with answers that were recorded from a real one.");

  const log = readLog(assetPath(RECORDING));
  const replayed = await withGit(args, new AbortController().signal, (git) => replay(log, { git, ownFiles: [] }));
  if (args.outputDir) {
    copyLog(assetPath(RECORDING), args.outputDir);
    writeFolder(args.outputDir, replayed.review, replayed.args);
  }
  await output.deliver(await render(replayed.review, { ...replayed.args, format: args.format }, output.look));

  if (replayed.differences.length > 0) {
    tell(["warning: This release differs from the recording:", ...listed(replayed.differences)].join("\n"));
  }
  tell("To review your own work, set ANTHROPIC_API_KEY or OPENAI_API_KEY and run ocr review in its repository.");
  return 0;
}
