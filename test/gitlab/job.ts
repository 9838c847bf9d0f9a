// A merge request with one defect, and the jobs of its pipeline.
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startGitLab } from "../fakes/gitlab.ts";
import { mergeRequestPipeline, openMergeRequest, startJob } from "../fakes/gitlab-runner.ts";
import { comment, startModel } from "../fakes/model.ts";
import { phases } from "../support/reviewing.ts";

export const LOOP = "for (let i = 0; i <= prices.length; i++) sum += prices[i];";
const PADDING = "// one\n// two\n// three\n// four\n";
export const cart = (body) => `${PADDING}export function total(prices) {\n  let sum = 0;\n${body}  return sum;\n}\n`;
/** The loop is on line 7. */
export const CHANGE = { before: { "src/cart.js": cart("") }, after: { "src/cart.js": cart(`  ${LOOP}\n`) } };
export const DEFECT = { content: "The loop reads one price past the end.", existing_code: LOOP };

/** Starts the review job with `fail-on: high`. Once it has ended, `gate()` runs the second job. */
export function startReview(pipeline, model, { inputs, env }) {
  const options = { inputs: { "fail-on": "high", ...inputs }, env: { ...model.env(), ...env } };
  const job = startJob(pipeline, ["gitlab"], options);
  return { ...job, gate: () => startJob(pipeline, ["gate", join(job.folder, "result.json")], options).ended };
}

export async function setUp({ change = CHANGE, script = () => comment(DEFECT), host } = {}) {
  const gitlab = await startGitLab(host);
  const model = await startModel(phases(script));
  onTestFinished(model.close);
  const request = openMergeRequest(gitlab, change);

  const start = ({ kind, pipeline = mergeRequestPipeline(gitlab, request, kind), ...options } = {}) =>
    startReview(pipeline, model, options);

  async function run(options) {
    const job = start(options);
    return { ...job, ...(await job.ended) };
  }
  return { gitlab, model, request, start, run };
}
