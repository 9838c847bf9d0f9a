// What Chat Completions and Responses have in common.
import { createHash } from "node:crypto";
import { z } from "zod";
import type { ModelRequest, UserMessage } from "../model.ts";
import { historyArguments, type ProviderAdapter } from "./adapter.ts";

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

/**
 * From GPT-5.6 on, only a prefix that ends at a breakpoint is cached, and the implicit one is at the latest message.
 * So the shared text is a part of its own with a breakpoint, or no agent would find what another has cached.
 */
export function userParts<Type extends string>(message: UserMessage, type: Type): string | TextPart<Type>[] {
  const { shared, text } = message;
  if (!shared?.trim() || !text?.trim()) return userText(message);
  return [
    { type, text: shared, prompt_cache_breakpoint: { mode: "explicit" } },
    { type, text },
  ];
}

interface TextPart<Type> {
  type: Type;
  text: string;
  prompt_cache_breakpoint?: { mode: "explicit" };
}

/** A call's arguments for the history: exactly as the model wrote them, or `{}` if they do not parse. */
export function historyArgumentText(argumentText: string): string {
  return Object.keys(historyArguments(argumentText)).length > 0 ? argumentText : "{}";
}

/** Routes requests with the same tools and system text to the same prompt cache. */
export function cacheKey({ tools, system }: ModelRequest): string {
  return createHash("sha256")
    .update(JSON.stringify([tools, system]))
    .digest("hex")
    .slice(0, 32);
}

const Cache = z.object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() });
const Counts = z.object({ input: z.number(), output: z.number(), total: z.number().nullish(), cache: Cache.nullish() });

/** The two APIs report the same counts under different names. Cache counts are a part of the input. */
export function usageReader(inputKey: string, outputKey: string): ProviderAdapter["readUsage"] {
  return (json) => {
    const usage = (json as { usage?: Record<string, unknown> } | null)?.usage ?? {};
    const { [inputKey]: input, [outputKey]: output, total_tokens: total, [`${inputKey}_details`]: cache } = usage;
    const counts = Counts.safeParse({ input, output, total, cache }).data;
    if (!counts) return undefined;
    return {
      input: counts.input,
      // Some compatible servers count thinking in the total alone.
      output: Math.max(counts.output, (counts.total ?? 0) - counts.input),
      cacheRead: counts.cache?.cached_tokens ?? 0,
      cacheWrite: counts.cache?.cache_write_tokens ?? 0,
    };
  };
}
