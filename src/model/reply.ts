import { parseJson } from "../base/json.ts";
import { ModelError, type Reply, type ToolResult, type Usage } from "./model.ts";
import type { Turn } from "./providers/adapter.ts";

/** Throws unless the turn is one that a conversation can go on from. */
export function toReply(turn: Turn | undefined, usage: Usage | undefined): Reply {
  const facts = { cost: usage ?? "unknown" } as const;
  if (!turn) {
    throw new ModelError("transient", "The answer is no model reply. Check llm-url and llm-protocol.", facts);
  }
  const { text, calls, native, truncated, declined, policy } = turn;
  if (declined) {
    const under = policy ? `, under its "${policy}" policy` : "";
    throw new ModelError("empty", `The model or its content filter declined to answer${under}.`, facts);
  }
  if (turn.malformedCall) throw new ModelError("empty", "The server could not parse the model's tool call.", facts);
  if (calls.length === 0 && !text.trim()) {
    const message = truncated
      ? "The model reached its output limit before it answered. Raise max-output-tokens."
      : "The model answered with neither text nor a tool call.";
    throw new ModelError("empty", message, facts);
  }
  return { message: { role: "assistant", text, calls, native }, truncated, usage, dropsMessages: turn.dropsMessages };
}

/** Gateways that count nothing report zeros, and the budget must not take those for a free call. */
export function believable(usage: Usage): Usage | undefined {
  const counts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
  const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
  return counts && addsUp ? usage : undefined;
}

/** Servers parse the calls in a conversation's history, and refuse all of it if one was cut off. */
export function replayableArguments(text: string): object {
  const value = parseJson(text);
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}

/** Providers refuse an empty result. */
export function resultText(result: ToolResult): string {
  return result.text.trim() ? result.text : "(empty)";
}
