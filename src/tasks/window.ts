import type { ModelRequest } from "../model/model.ts";
import { estimateInput } from "../model/tokens.ts";
import type { AgentHooks } from "./recorder.ts";
import { NO_HOOKS } from "./recorder.ts";

/** No review fits in less. */
export const MIN_WINDOW = 4_000;

/** The model's context as one agent knows it: the configured size, until the provider says that it is smaller. */
export interface ContextWindow {
  tokens(): number;
  outputCap(): number;
  /** What is left for input. */
  usable(): number;
  /** Learns what other agents have been told. Between two such calls, nothing that they do changes this window. */
  catchUp(): void;
  /** Learns from a request that did not fit. False when the window cannot be any smaller. */
  shrink(request: ModelRequest, named: number | undefined): boolean;
}

export type OpenWindow = (hooks?: AgentHooks, model?: string) => ContextWindow;

/** Each agent opens a window of its own. A size that the provider names for a model is shared; a guessed one is not. */
export function contextWindows(configured: number, maxOutputTokens: number): OpenWindow {
  const namedSizes = new Map<string | undefined, number>();

  return (hooks = NO_HOOKS, model = undefined) => {
    const shared = (): number => namedSizes.get(model) ?? configured;
    let tokens = configured;
    const outputCap = (): number => Math.min(maxOutputTokens, Math.floor(tokens / 8));
    const catchUp = (): void => {
      tokens = hooks.decide("context_window", shared() < tokens ? shared() : undefined) ?? tokens;
    };
    catchUp();
    return {
      tokens: () => tokens,
      outputCap,
      usable: () => tokens - outputCap(),
      catchUp,
      shrink(request, named) {
        const sent = estimateInput(request) + request.maxOutputTokens;
        if (named && named >= MIN_WINDOW) namedSizes.set(model, Math.min(shared(), named));
        catchUp();
        if (tokens >= sent) tokens = Math.floor(sent * 0.75);
        return tokens >= MIN_WINDOW;
      },
    };
  };
}
