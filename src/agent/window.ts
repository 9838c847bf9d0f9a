import type { ModelRequest } from "../model/model.ts";
import { estimateInput } from "../model/tokens.ts";

/** No review fits in less. */
const SMALLEST_WINDOW = 4_000;

/** The model's context as one agent knows it: the configured size, until the provider says that it is smaller. */
export interface ContextWindow {
  tokens(): number;
  outputCap(): number;
  /** What is left for input. */
  usable(): number;
  /** Learns from a request that did not fit. False when the window cannot be any smaller. */
  shrink(request: ModelRequest, named: number | undefined): boolean;
}

/** Returns a maker of one window per agent. A size that the provider names is shared; a guessed one is not. */
export function contextWindows(configured: number, maxOutputTokens: number): () => ContextWindow {
  let shared = configured;

  return () => {
    let own = configured;
    const tokens = (): number => Math.min(shared, own);
    const outputCap = (): number => Math.min(maxOutputTokens, Math.floor(tokens() / 8));
    return {
      tokens,
      outputCap,
      usable: () => tokens() - outputCap(),
      shrink(request, named) {
        const sent = estimateInput(request) + request.maxOutputTokens;
        if (named && named >= SMALLEST_WINDOW) shared = Math.min(shared, named);
        if (tokens() >= sent) own = Math.floor(sent * 0.75);
        return tokens() >= SMALLEST_WINDOW;
      },
    };
  };
}
