import { onTestFinished } from "vitest";
import { comment, done, startModel } from "../fakes/model.ts";
import { phases } from "./reviewing.ts";

/**
 * A model that reports each line such as `high_a();` that it is shown as added, or in a scan at all, at that severity.
 * While its `state.blind` is set it reports nothing, and a unit that holds the text of `state.refuses` fails.
 */
export async function startDefectModel() {
  const state = { blind: false, refuses: undefined };
  const model = await startModel(
    phases(({ task, tools }) => {
      if (state.refuses && task.includes(state.refuses)) return { status: 400, body: { error: { message: "No." } } };
      const marker = tools.includes("file_read_diff") ? "\\+" : "\\+?";
      const found = [...task.matchAll(new RegExp(`^${marker}\\d+\\|((high|medium|low)_\\w+\\(\\);)$`, "gm"))];
      const findings = found.map(([, existing_code, severity]) => ({
        existing_code,
        severity,
        content: `Calling ${existing_code} fails.`,
      }));
      return findings.length > 0 && !state.blind ? comment(...findings) : done();
    }),
  );
  onTestFinished(model.close);
  return { ...model, state };
}
