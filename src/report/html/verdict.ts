// Why the verifier kept a finding. A dropped one carries its reason; for a kept one, only the log has it.
import * as z from "zod/mini";
import { flag, listOf } from "../../agent/tools/tool.ts";
import { parseJson } from "../../base/json.ts";
import type { Finding } from "../../findings/finding.ts";
import { type Agent, taskOf } from "./agents.ts";

const Verdicts = z.object({ verdicts: listOf(z.unknown()) });
const Verdict = z.object({ id: z.coerce.string(), keep: flag, reason: z.string() });

export function reasonToKeep({ content }: Finding, { unit, log }: Agent): string | undefined {
  const reasons = unit.calls.flatMap((call) => {
    const { request, response } = call;
    if (request.phase !== "verify" || !response || response.truncated) return [];
    const number = numberIn(taskOf(call, log) ?? "", content);
    return response.calls
      .flatMap(({ name, arguments: written }) => (name === "verdict" ? verdictsIn(written) : []))
      .filter(({ id, keep }) => keep && id.trim().replace(/^f/i, "") === number)
      .map(({ reason }) => reason.trim());
  });
  return reasons.at(-1) || undefined;
}

/** The verifier's task labels its findings `F1`, `F2` and so on. */
function numberIn(task: string, content: string): string | undefined {
  const tags = [...task.matchAll(/^<finding id="F(\d+)".*>\n/gm)];
  return tags.find((tag) => task.startsWith(`${content}\nOn:`, tag.index + tag[0].length))?.[1];
}

function verdictsIn(written: string): z.infer<typeof Verdict>[] {
  const items = z.safeParse(Verdicts, parseJson(written)).data?.verdicts ?? [];
  return items.flatMap((item) => z.safeParse(Verdict, item).data ?? []);
}
