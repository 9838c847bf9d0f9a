import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGitHub } from "../fakes/github.ts";
import { startAction } from "../fakes/github-runner.ts";

/** A GitHub for `origin`, and `run(job, inputs?, env?)`, which runs the action there to its end, with `fail-on: high`. */
export async function openGitHubFor(origin, model, options) {
  const github = await startGitHub({ origin, ...options });
  const endpoint = { "llm-url": model.url, "llm-token": "fake-model-token", "llm-model": "fake-model" };
  const defaults = { ...endpoint, "fail-on": "high", "upload-artifact": "false", grouping: "none" };

  async function run(job, inputs, env) {
    const { ended, folder } = startAction(github, job, { inputs: { ...defaults, ...inputs }, env });
    const outcome = await ended;
    const said = (level) => outcome.annotations.filter(({ command, file }) => command === level && !file);
    const result = outcome.outputs["result-file"] && JSON.parse(readFileSync(join(folder, "result.json"), "utf8"));
    return { ...outcome, result, warnings: said("warning").map(({ message }) => message) };
  }
  return { ...github, run };
}
