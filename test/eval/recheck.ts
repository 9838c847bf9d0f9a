// Puts findings that our agent did not make before our verifier. A model seldom refutes its own.

import { verify } from "../../src/agent/verifier.ts";
import { trackShown } from "../../src/context/shown.ts";
import { openScope } from "../../src/review/plan.ts";
import { withCaller } from "./caller.ts";
import { startMeter } from "./meter.ts";

/** Returns a run, whose `dropped` are the findings that the verifier removed. */
export async function recheck(dir, given, env) {
  const meter = await startMeter(env.OCR_LLM_URL);
  const check = async ({ args, git, context }) => {
    const scope = await openScope(args, { target: { mode: "range", from: "base", to: "head" }, cwd: dir }, git);
    const quoted = async (finding) => {
      const lines = (await scope.repo.head.read(finding.path)) ?? [];
      return { ...finding, existing_code: lines.slice(finding.start_line - 1, finding.end_line).join("\n") };
    };
    const drafts = await Promise.all(given.toSorted((a, b) => a.key.localeCompare(b.key)).map(quoted));
    const changes = await Promise.all(scope.source.changes.map(scope.redactor.change));
    const checked = await verify(context, { drafts, changes, seen: trackShown() }, scope);
    return {
      ...meter.figures(),
      findings: checked.filter(({ dropped }) => !dropped),
      dropped: checked.filter(({ dropped }) => dropped),
    };
  };
  return withCaller(dir, { ...env, OCR_LLM_URL: meter.url }, check).finally(meter.close);
}
