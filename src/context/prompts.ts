// The prose lives in prompts/. This fills it in, and wraps what comes from elsewhere as data.
import { asset } from "../base/assets.ts";

export type PromptName = "review" | "scan" | "scan-verify" | "verify" | "summary" | "requote" | "earlier" | "deleted";

export type NoticeName =
  | "no-call"
  | "no-progress"
  | "repeat"
  | "truncated"
  | "errors-first"
  | "unrepaired"
  | "last-round"
  | "last-turn"
  | "not-run"
  | "second-look"
  | "recheck"
  | "no-summary";

export function prompt(name: PromptName, values: Record<string, string> = {}): string {
  return asset(`prompts/${name}.md`)
    .replace(/\{(\w+)\}/g, (placeholder, key: string) => values[key] ?? placeholder)
    .trim();
}

export function notice(name: NoticeName): string {
  const text = asset("prompts/notices.md")
    .split(/^## /m)
    .find((section) => section.startsWith(`${name}\n`));
  if (!text) throw new Error(`prompts/notices.md has no notice named ${name}`);
  return text.slice(name.length).trim();
}

type Attributes = Record<string, string | number | undefined>;

/** An element whose body cannot close it or open another: each line of it starts with a gutter, or is ours. */
export function element(name: string, body: string, attributes: Attributes = {}): string {
  if (!body) return "";
  const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const written = set.map(([key, value]) => ` ${key}=${JSON.stringify(String(value))}`).join("");
  return `<${name}${written}>\n${body}\n</${name}>`;
}

/** An element around free text, which is kept from closing it. */
export function prose(name: string, text: string, attributes?: Attributes): string {
  return element(name, text.trim().replace(new RegExp(`<(?=\\s*/\\s*${name})`, "gi"), "&lt;"), attributes);
}

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
