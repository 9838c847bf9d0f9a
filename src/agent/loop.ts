import { Halt } from "../base/errors.ts";
import { notice, paragraphs } from "../context/prompts.ts";
import type { Phase, Reply, UserMessage } from "../model/model.ts";
import type { AgentContext } from "../tasks/task.ts";
import { type Conversation, openConversation } from "./conversation.ts";
import type { Tool } from "./tools/tool.ts";
import { createToolbox, type Toolbox } from "./tools/toolbox.ts";

const MAX_IDLE_ROUNDS = 3;
/** One turn's tool results take at most this share of the usable context. */
const RESULTS_SHARE = 0.2;

export interface Loop {
  phase: Extract<Phase, "main" | "verify">;
  system: string;
  shared?: string;
  task: string;
  tools: readonly Tool[];
  maxRounds: number;
  /** Called when earlier tool results have left the context. */
  onForget(): void;
}

/**
 * Lets the model call tools until a closing one accepts. Any other ending rejects: the round limit, rounds without
 * progress, a context that cannot be made to fit, the budget, an abort, or the provider's failure.
 */
export async function runLoop(context: AgentContext, loop: Loop): Promise<void> {
  const toolbox = createToolbox(loop.tools, context.hooks);
  const conversation = openConversation(context, {
    ...loop,
    tools: loop.tools.map((tool) => tool.spec),
    recoverable: loop.tools.find((tool) => tool.recoverable)?.recoverable,
    onForget() {
      toolbox.forget();
      loop.onForget();
    },
  });
  let answer: UserMessage | undefined;
  let idleRounds = 0;

  try {
    for (let round = 1; round <= loop.maxRounds; round++) {
      const reply = await conversation.ask(loop.phase, answer).catch(async (error) => {
        if (isOutOfBudget(error) && loop.phase === "main" && answer) await lastTurn(conversation, toolbox, answer);
        throw error;
      });
      const turn = await toolbox.run(reply, Math.floor(context.window.usable() * RESULTS_SHARE));
      if (turn.done) return;

      idleRounds = turn.progress ? 0 : idleRounds + 1;
      if (idleRounds === MAX_IDLE_ROUNDS)
        throw new Halt("model", `The model made no progress in ${MAX_IDLE_ROUNDS} rounds.`);
      const text = paragraphs(
        turn.progress ? "" : nudge(reply),
        round + 1 === loop.maxRounds ? notice("last-round") : "",
      );
      answer = { role: "user", results: turn.results, text: text || undefined };
    }
    throw new Halt("model", `The model had not finished after ${loop.maxRounds} rounds. Raise max-rounds.`);
  } finally {
    await conversation.close();
  }
}

function nudge({ message, truncated }: Reply): string {
  if (message.calls.length > 0) return notice("no-progress");
  return notice(truncated ? "truncated" : "no-call");
}

/** Lets the model submit what it has: with its latest results if the budget holds them, else without. */
async function lastTurn(conversation: Conversation, toolbox: Toolbox, { results = [] }: UserMessage): Promise<void> {
  const withheld = results.map((result) => ({ ...result, text: notice("not-run") }));
  for (const shown of [results, withheld]) {
    try {
      await toolbox.run(await conversation.ask("last", { role: "user", results: shown, text: notice("last-turn") }), 0);
      return;
    } catch (error) {
      if (!isOutOfBudget(error)) throw error;
    }
  }
}

function isOutOfBudget(error: unknown): boolean {
  return error instanceof Halt && error.reason === "budget";
}
