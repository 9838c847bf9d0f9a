import type { ToolCall, ToolResult } from "../model/model.ts";

/**
 * What timing decides inside an agent, each with a number.
 * - `summary_applied`: a summary takes the place of so many rounds before the next call.
 * - `context_window`: the agent hears that another was told of a window of so many tokens.
 */
export type Decision = "summary_applied" | "context_window";

/** Sees what an agent does between its calls to the model. With those calls, that is all that a run depends on. */
export interface AgentHooks {
  /** Returns what the agent is to go by: `proposed`, or what was decided in a recording. Undefined is "not now". */
  decide(decision: Decision, proposed: number | undefined): number | undefined;
  ranTools(calls: readonly ToolCall[], results: readonly ToolResult[]): void;
}

export const NO_HOOKS: AgentHooks = { decide: (_, proposed) => proposed, ranTools: () => {} };
