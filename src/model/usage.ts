import type { Usage } from "./model.ts";

export const NO_USAGE: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Per million tokens. */
export interface Price {
  input: number;
  output: number;
  cached: number;
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
  };
}

export function totalTokens(usage: Usage): number {
  return usage.input + usage.output;
}

/** A cache write is priced as plain input, since `llm-price` has no figure for it. */
export function costOf({ input, output, cacheRead }: Usage, price: Price): number {
  return Math.round((input - cacheRead) * price.input + cacheRead * price.cached + output * price.output) / 1e6;
}
