// What recording and playback must agree on: how calls and decisions are counted, and what a message consists of.
import type { ModelRequest, UserMessage } from "../model/model.ts";

/** Counts from 1, for each name apart. */
export function counter(): (name: string) => number {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count;
  };
}

/** In the order that they are sent. */
export function textsOf({ results = [], shared, text }: UserMessage): string[] {
  return [...results.map((result) => result.text), ...[shared, text].filter((each) => each !== undefined)];
}

/** One tool a line. */
export function toolsOf({ tools }: ModelRequest): string {
  return tools.map((tool) => JSON.stringify(tool)).join("\n");
}
