// Numbers as people read them.

/** `1 file`, `3 files` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `950`, `12.3k`, `2m`: the form that `token-budget` takes. */
export function formatTokens(tokens: number): string {
  if (tokens < 1000) return String(tokens);
  const [amount, suffix] = tokens < 999_500 ? [tokens / 1e3, "k"] : [tokens / 1e6, "m"];
  return `${Number(amount.toPrecision(3))}${suffix}`;
}

/** `0.4s`, `12s`, `3m 5s` */
export function formatTime(ms: number): string {
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** `$0.0312` or `1.25`: only a list price is known to be in dollars. */
export function formatCost(cost: number, currency?: "USD"): string {
  return `${currency ? "$" : ""}${cost.toFixed(cost < 0.1 ? 4 : 2)}`;
}
