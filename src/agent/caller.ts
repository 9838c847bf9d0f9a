import { FatalProviderError, Halt, messageOf } from "../base/errors.ts";
import { type Model, ModelError, type Phase } from "../model/model.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import type { AgentHooks } from "../tasks/task.ts";
import type { ContextWindow } from "./window.ts";

/** What every phase of an agent needs to call the model. */
export interface AgentContext {
  model: Model;
  /** Aborts with a `Halt`: the agent's timeout, the job's deadline or a cancellation. */
  signal: AbortSignal;
  window: ContextWindow;
  hooks?: AgentHooks;
  /** Records a fallback. */
  warn(type: string, message: string): void;
}

/** One call with no tools. `text` is cut to fit the context window. */
export async function askForText(
  { model, signal, window }: AgentContext,
  phase: Phase,
  system: string,
  text: string,
): Promise<string> {
  const room = Math.floor(window.usable() * 0.8) - estimateTokens(system);
  const messages = [{ role: "user" as const, text: clip(text, room) }];
  const reply = await model.complete(
    { phase, system, tools: [], messages, maxOutputTokens: window.outputCap() },
    signal,
  );
  return reply.message.text.trim();
}

/** For a phase that the review can do without: its failure is a warning. Only a refused key goes further. */
export async function optional<T>(
  context: AgentContext,
  type: string,
  fallback: string,
  work: Promise<T>,
): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    const halt = asHalt(error);
    if (halt instanceof FatalProviderError) throw halt;
    context.warn(type, `${fallback} ${halt.message}`);
    return undefined;
  }
}

/** Any failure, as the reason that its files are unfinished. */
export function asHalt(error: unknown): Halt {
  if (error instanceof Halt) return error;
  if (!(error instanceof ModelError)) return new Halt("internal", messageOf(error));
  if (error.kind === "fatal") return new FatalProviderError(error.message);
  const reasons = { transient: "provider", rejected: "provider", empty: "model", overflow: "input" } as const;
  return new Halt(reasons[error.kind], error.message);
}
