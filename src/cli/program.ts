// The commands and their help. Each command's code loads only when it runs.
import { Command as Parser } from "commander";
import { toolVersion } from "../assets.ts";
import { inertLog } from "../report/terminal.ts";
import { addFlags } from "./flags.ts";

const EXAMPLES = `
Examples:
  ocr demo                                    a bundled example; needs no key
  ocr review                                  staged, unstaged and untracked changes
  ocr review --from main --fail-on high       this branch; exit 1 on a high or critical finding
  ocr review -c HEAD -f sarif -o ocr.sarif    one commit, as SARIF
  ocr review --from main --preview            the files and the tokens, with no model
  ocr scan --path src                         whole files, with no diff

Model:
  Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL,
  OCR_LLM_MODEL and OCR_LLM_TOKEN. Every flag has a variable: --fail-on is OCR_FAIL_ON.

Exit codes:
  0 passed   1 a finding at or above --fail-on   2 bad usage or configuration   3 incomplete`;

const SCAN_EXAMPLES = `
Examples:
  ocr scan --preview                          the files and the tokens, with no model
  ocr scan --path src --token-budget 5m       one folder, as it is on disk
  ocr scan -c v1.2.0 -f sarif -o ocr.sarif    the files of one commit, as SARIF
  ocr scan --repo ../unpacked --batch none    a folder that is no repository, one agent for each file`;

const REPLAY_HELP = `
Example:
  ocr replay ocr-results --repo ../clone

Exit codes:
  0 the recorded result   1 something differs   2 bad usage, or no log   3 the log is cut off or damaged`;

const VERIFY_HELP = `
Example:
  ocr verify ocr-results --repo ../clone

Exit codes:
  0 verified   1 something differs   2 bad usage, or no manifest`;

const VIEWER_HELP = `
Examples:
  ocr viewer                 every review and scan that ran on this machine
  ocr viewer ocr-results     one output folder, or one log`;

/** Runs the command that `argv` names and returns its exit code. Commander throws for help and for its own errors. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  const ocr = new Parser("ocr")
    .description("Review a change with a language model.")
    .version(toolVersion(), "-V, --version", "Show the version.")
    .helpOption("-h, --help", "Show this help.")
    .helpCommand("help [command]", "Show a command's help.")
    .enablePositionalOptions()
    .configureOutput({ outputError: (message, write) => write(inertLog(withoutValues(message))) })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", EXAMPLES)
    .exitOverride();

  const review = ocr.command("review").alias("r").description("Review the workspace, a range or a commit.");
  const reviewArgs = addFlags(review, "review");
  review.addHelpText("after", EXAMPLES).action(async () => {
    const args = reviewArgs();
    exitCode = await (await import("./review.ts")).reviewCommand(args);
  });

  const scan = ocr.command("scan").alias("s").description("Review whole files, in a repository or any folder.");
  const scanArgs = addFlags(scan, "scan");
  scan.addHelpText("after", SCAN_EXAMPLES).action(async () => {
    const args = scanArgs();
    exitCode = await (await import("./review.ts")).reviewCommand({ ...args, mode: "scan" });
  });

  const demo = ocr
    .command("demo")
    .description("Review a bundled example: live if a model is set, else from a recording.");
  const demoArgs = addFlags(demo, "demo");
  demo.action(async () => {
    const args = demoArgs();
    exitCode = await (await import("./demo.ts")).demoCommand(args);
  });

  const gitlab = ocr.command("gitlab").description("Review and publish from a GitLab job's variables.");
  const gitlabArgs = addFlags(gitlab, "review", "gitlab");
  gitlab
    .addHelpText("after", "\nIt exits 0 once the reports are written. Run ocr gate in a second job.")
    .action(async () => {
      const args = gitlabArgs();
      exitCode = await (await import("../gitlab/main.ts")).gitlabCommand(args, process.env);
    });

  const gate = ocr.command("gate").description("Apply --fail-on and --allow-incomplete to a saved result.");
  const gateArgs = addFlags(gate, "gate");
  gate
    .argument("<result>", "A result.json, or the output of --format json.")
    .addHelpText("after", "\nExample:\n  ocr gate ocr-results/result.json --fail-on high")
    .action(async (file: string) => {
      exitCode = await (await import("./gate.ts")).gateCommand(file, gateArgs());
    });

  const merge = ocr.command("merge").description("Join the output folders of shards, and apply the gate.");
  const mergeArgs = addFlags(merge, "merge");
  merge
    .argument("<dir...>", "The shards' output folders, or the folder that holds them.")
    .addHelpText("after", "\nExample:\n  ocr merge shard-1 shard-2 --output-dir ocr-results --fail-on high")
    .action(async (dirs: string[]) => {
      exitCode = await (await import("./merge.ts")).mergeCommand(dirs, mergeArgs());
    });

  const replay = ocr.command("replay").description("Run a recorded review again, with no model.");
  const replayArgs = addFlags(replay, "replay");
  replay
    .argument("<dir>", "A review's output folder, or a log.")
    .addHelpText("after", REPLAY_HELP)
    .action(async (dir: string) => {
      exitCode = await (await import("./replay.ts")).replayCommand(dir, replayArgs());
    });

  const verify = ocr.command("verify").description("Check an output folder against its manifest and the repository.");
  const verifyArgs = addFlags(verify, "verify");
  verify
    .argument("<dir>", "A review's output folder.")
    .option("--commits-only", "Check the reviewed commits, whatever is checked out.")
    .addHelpText("after", VERIFY_HELP)
    .action(async (dir: string, { commitsOnly = false }: { commitsOnly?: boolean }) => {
      exitCode = await (await import("./verify.ts")).verifyCommand(dir, verifyArgs(), commitsOnly);
    });

  const viewer = ocr.command("viewer").description("Browse recorded reviews in a browser, on loopback.");
  viewer
    .argument("[path]", "A folder of logs, or one log. (default: ~/.opencodereview/sessions)")
    .option("--port <number>", "The port on 127.0.0.1. (default: a free one)")
    .addHelpText("after", VIEWER_HELP)
    .action(async (path: string | undefined, { port }: { port?: string }) => {
      exitCode = await (await import("./viewer.ts")).viewerCommand(path, port);
    });

  const rules = ocr.command("rules").description("rules check PATH: show the rule that a path gets.");
  const check = rules.command("check").description("Show the rule that a path gets, and its layer.");
  const checkArgs = addFlags(check, "rules check");
  check
    .argument("<path>", "A file of the repository. It need not exist.")
    .addHelpText("after", "\nExample:\n  ocr rules check src/server.ts")
    .action(async (path: string) => {
      exitCode = await (await import("./rules-check.ts")).rulesCheckCommand(path, checkArgs());
    });

  const llm = ocr.command("llm").description("llm test: show the model's endpoint and try it.");
  const test = llm.command("test").description("Show the resolved endpoint and try a full tool round trip.");
  const testArgs = addFlags(test, "llm test");
  test
    .addHelpText("after", "\nExample:\n  ocr llm test --llm-url http://localhost:11434/v1 --llm-model qwen3-coder")
    .action(async () => {
      exitCode = await (await import("./llm-test.ts")).llmTestCommand(testArgs());
    });

  await ocr.parseAsync(argv, { from: "user" });
  return exitCode;
}

/** A mistyped `--token=VALUE` must not put the value in a log. */
function withoutValues(message: string): string {
  return message.replace(/(unknown option '[^=']*)=.*'/s, "$1'");
}
