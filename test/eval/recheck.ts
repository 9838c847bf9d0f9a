// Puts findings that our agents did not make before our verifier. A model seldom refutes its own.
import { verifyFindings } from "../../src/agent/verifier.ts";
import { readDiff } from "../../src/review/read-diff.ts";
import { planReview } from "../../src/select/plan.ts";
import { runTask } from "../../src/tasks/task.ts";
import { withCaller } from "./caller.ts";
import { startMeter } from "./meter.ts";

/** Returns a run, whose `dropped` are the findings that the verifier removed. */
export async function recheck(dir, given, env) {
  const meter = await startMeter(env.OCR_LLM_URL);
  const check = async ({ args, git, context }) => {
    const { repo, settings } = await readDiff(
      args,
      { target: { mode: "range", from: "base", to: "head" }, cwd: dir },
      git,
    );
    const plan = await planReview(args, repo, settings);
    const workspace = { args, repo, plan, previous: { findings: [], on: () => [] } };
    const drafts = given
      .map((finding) => ({ ...finding, existing_code: "" }))
      .sort((a, b) => a.key.localeCompare(b.key));
    const run = (tasks) => Promise.all(tasks.map((task) => runTask(task, context, () => context.window)));
    const [checked] = await verifyFindings([{ unit: plan.units[0], drafts, warnings: [] }], workspace, run);
    return {
      ...meter.figures(),
      findings: checked.drafts.filter(({ dropped }) => !dropped),
      dropped: checked.drafts.filter(({ dropped }) => dropped),
    };
  };
  return withCaller(dir, { ...env, OCR_LLM_URL: meter.url }, check).finally(meter.close);
}
