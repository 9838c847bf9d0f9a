// What lies behind one finding, from the log alone.

import { type Verdict, verdictTool } from "../agent/tools/verdict.ts";
import { parseJson } from "../base/json.ts";
import type { Finding } from "../findings/finding.ts";
import type { Phase } from "../model/model.ts";
import type { Call, Log } from "./read-log.ts";

export interface Trail {
  plan?: string;
  /** The tool calls of the finding's unit, the verifier's too, in order. */
  steps: Step[];
  verdict?: Verdict;
}

export interface Step {
  phase: Phase;
  round: number;
  name: string;
  /** JSON text as the model wrote it, which may not parse. */
  arguments: string;
  /** Unset where the log ends before it. */
  result?: string;
  failed: boolean;
}

/** Empty for a finding that no agent of this run made, such as a credential. */
export async function trailOf(log: Log, finding: Pick<Finding, "unit" | "content">): Promise<Trail> {
  const calls = log.units.get(finding.unit)?.calls ?? [];
  const plan = calls.find(({ request }) => request.phase === "plan")?.response?.text;
  return { plan, steps: calls.flatMap(stepsOf), verdict: await verdictOn(finding.content, calls, log) };
}

function stepsOf({ request, response, tools }: Call): Step[] {
  return (response?.calls ?? []).map(({ name, arguments: written }, index) => ({
    phase: request.phase,
    round: request.call,
    name,
    arguments: written,
    result: tools[index]?.result,
    failed: tools[index]?.failed ?? false,
  }));
}

/** The verifier's task gives the finding its label, and the verifier's own tool reads what was said of that. */
async function verdictOn(content: string, calls: readonly Call[], { texts }: Log): Promise<Verdict | undefined> {
  let verdict: Verdict | undefined;
  for (const { request, response } of calls) {
    if (request.phase !== "verify" || !response || response.truncated) continue;
    const task = request.messages[0]?.map((id) => texts.get(id)).join("\n") ?? "";
    const label = [...task.matchAll(/^<finding id="(F\d+)".*>\n/gm)].find((tag) =>
      task.startsWith(`${content}\nOn:`, tag.index + tag[0].length),
    )?.[1];
    if (!label) continue;
    const verdicts = new Map<string, Verdict>();
    for (const call of response.calls.filter(({ name }) => name === "verdict")) {
      await verdictTool([label], verdicts).run(parseJson(call.arguments), { round: request.call, room: 0 });
    }
    verdict = verdicts.get(label) ?? verdict;
  }
  return verdict;
}
