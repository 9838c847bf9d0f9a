import { escapeJson } from "./terminal.ts";

/** Indented JSON that is safe to print to a terminal or a CI log. */
export function toJson(value: unknown): string {
  return `${escapeJson(JSON.stringify(value, null, 2))}\n`;
}
