// What Chat Completions and Responses have in common.
import { createHash } from "node:crypto";
import { z } from "zod";
import type { ModelRequest, Usage, UserMessage } from "../model.ts";
import { historyArguments, type RequestSettings, validUsage } from "./adapter.ts";

export const CacheCounts = z
  .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
  .nullish();

/** A message's content: plain text, or typed parts. */
export const Content = z
  .union([z.string(), z.array(z.looseObject({ type: z.string(), text: z.string().nullish() }))])
  .nullish();

export function contentText(content: z.infer<typeof Content>): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map(({ type, text }) => (type === "text" || type === "output_text" ? text : "")).join("");
}

export function userText({ shared, text }: UserMessage): string {
  return [shared, text].filter((part) => part?.trim()).join("\n\n");
}

/** A call's arguments for the history: exactly as the model wrote them, or `{}` if they do not parse. */
export function historyArgumentText(argumentText: string): string {
  return Object.keys(historyArguments(argumentText)).length > 0 ? argumentText : "{}";
}

/** Routes requests with the same tools and system text to the same prompt cache. */
export function cacheKey({ tools, system }: ModelRequest, { refused }: RequestSettings): string | undefined {
  if (refused.has("prompt_cache_key")) return undefined;
  return createHash("sha256")
    .update(JSON.stringify([tools, system]))
    .digest("hex")
    .slice(0, 32);
}

/** Cache counts are a part of `input`. Some compatible servers count thinking in `total` alone. */
export function toUsage(
  input: number,
  output: number,
  total: number | null | undefined,
  cache: z.infer<typeof CacheCounts>,
): Usage | undefined {
  return validUsage({
    input,
    output: Math.max(output, (total ?? 0) - input),
    cacheRead: cache?.cached_tokens ?? 0,
    cacheWrite: cache?.cache_write_tokens ?? 0,
  });
}
