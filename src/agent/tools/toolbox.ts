import { Halt } from "../../base/errors.ts";
import { parseJson } from "../../base/json.ts";
import { notice } from "../../context/prompts.ts";
import type { Reply, ToolCall, ToolResult } from "../../model/model.ts";
import { clip, estimateTokens } from "../../model/tokens.ts";
import type { AgentHooks } from "../../tasks/recorder.ts";
import { failed, type Outcome, type Tool } from "./tool.ts";

/** However many calls share a turn, each result may say this much. */
const MIN_ROOM = 200;
/** A model that makes more in one reply has lost its way, and each may start a search. */
export const MAX_CALLS = 200;

export interface Turn {
  /** One for each call, in order. */
  results: ToolResult[];
  progress: boolean;
  done: boolean;
}

export interface Toolbox {
  /** Runs a reply's calls. Their results take about `room` tokens at most. */
  run(reply: Reply, room: number): Promise<Turn>;
  /** The results so far have left the context, so asking again is no repeat. */
  forget(): void;
}

export function createToolbox(tools: readonly Tool[], hooks?: AgentHooks): Toolbox {
  const answered = new Set<string>();
  const toolFor = (call: ToolCall): Tool | undefined => tools.find((tool) => tool.spec.name === call.name);
  let round = 0;

  async function runCall(call: ToolCall, truncated: boolean, room: number): Promise<Outcome> {
    const tool = toolFor(call);
    if (!tool) return failed(`No such tool. There are: ${tools.map(({ spec }) => spec.name).join(", ")}.`);
    const args = parseJson(call.arguments.trim() || "{}");
    if (truncated || args === undefined) {
      tool.missed?.(round);
      return failed(truncated ? notice("truncated") : "Not run: the arguments are not valid JSON.");
    }
    const key = JSON.stringify([call.name, args]);
    if (answered.has(key)) return { status: "repeat", text: notice("repeat") };
    const outcome = await tool.run(args, { round, room });
    // A tool that records something knows its own repeats.
    if (outcome.status === "ok" && !tool.closes && !tool.missed) answered.add(key);
    return outcome;
  }

  return {
    async run({ message: { calls }, truncated }, room) {
      if (calls.length > MAX_CALLS) throw new Halt("model", `The model made over ${MAX_CALLS} tool calls at once.`);
      round += 1;
      const outcomes = new Map<ToolCall, Outcome>();
      const closing = calls.filter((call) => toolFor(call)?.closes);
      const others = calls.filter((call) => !closing.includes(call));

      let left = room;
      for (const [index, call] of others.entries()) {
        const share = Math.max(MIN_ROOM, Math.floor(left / (others.length - index)));
        const outcome = await runCall(call, truncated, share);
        outcomes.set(call, { ...outcome, text: clip(outcome.text, share + MIN_ROOM) });
        left -= estimateTokens(outcome.text);
      }
      const some = (status: Outcome["status"]): boolean =>
        [...outcomes.values()].some((outcome) => outcome.status === status);
      const blocked = some("error") && !truncated;
      for (const call of closing) {
        outcomes.set(call, blocked ? failed(notice("errors-first")) : await runCall(call, truncated, MIN_ROOM));
      }

      const results = calls.map((call) => {
        const { status, text } = outcomes.get(call) as Outcome;
        return { callId: call.id, text, ...(status === "error" && { isError: true }) };
      });
      hooks?.ranTools(calls, results);
      const progress = some("ok") || [...outcomes.values()].some(({ partlyDone }) => partlyDone);
      return { results, progress, done: some("done") };
    },
    forget: () => answered.clear(),
  };
}
