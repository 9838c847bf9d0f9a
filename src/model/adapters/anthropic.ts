// The Anthropic Messages API.
import type { Anthropic } from "@anthropic-ai/sdk";
import { z } from "zod";
import type { ModelRequest, ToolCall, UserMessage } from "../model.ts";
import { historyArguments, type ProviderAdapter, resultText } from "./adapter.ts";

type CacheControl = Anthropic.CacheControlEphemeral | undefined;
type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;

const MARKER: CacheControl = { type: "ephemeral" };

const TRUNCATED_REASONS: readonly unknown[] = [
  "max_tokens",
  "model_context_window_exceeded",
  "schema_enforcement_failed",
] satisfies Anthropic.StopReason[];

const ReplyBody = z.object({
  content: z.array(z.looseObject({ type: z.string(), text: z.string().nullish(), name: z.string().nullish() })),
  stop_reason: z.string().nullish(),
  stop_details: z
    .object({ category: z.string().regex(/^\w{1,40}$/) })
    .optional()
    .catch(undefined),
});

const UsageBody = z.object({
  usage: z.object({
    input_tokens: z.number().nonnegative(),
    output_tokens: z.number(),
    cache_read_input_tokens: z.number().nullish(),
    cache_creation_input_tokens: z.number().nullish(),
  }),
});

export const adapter: ProviderAdapter = {
  writeRequest(request, { model }): Anthropic.MessageCreateParamsNonStreaming {
    const tools = request.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: parameters,
    }));
    return {
      model,
      max_tokens: request.maxOutputTokens,
      tools: tools.length > 0 ? tools : undefined,
      system: request.system.trim() ? textBlocks(request.system, MARKER) : undefined,
      messages: writeMessages(request),
    };
  },

  readTurn(json, readCall) {
    const reply = ReplyBody.safeParse(json).data;
    if (!reply) return undefined;
    // The API can send blank text blocks, but refuses them in the history.
    const blocks = reply.content.filter((block) => block.type !== "text" || block.text?.trim());
    const calls: ToolCall[] = [];
    const native = blocks.map((block) => {
      if (block.type !== "tool_use") return block;
      const call = readCall(block.id, block.name, block.input);
      calls.push(call);
      return { ...block, ...writeCall(call) };
    });
    return {
      text: blocks.map((block) => (block.type === "text" ? block.text : "")).join(""),
      thinking: blocks.map((block) => (block.type === "thinking" ? block.thinking : "")).join(""),
      calls,
      native,
      truncated: TRUNCATED_REASONS.includes(reply.stop_reason),
      declined: reply.stop_reason === "refusal",
      policy: reply.stop_details?.category,
    };
  },

  amendTurn(native, text, calls): Anthropic.ContentBlockParam[] {
    const blocks = native as Anthropic.ContentBlockParam[];
    return [
      ...blocks.filter(({ type }) => type !== "text" && type !== "tool_use"),
      ...textBlocks(text, undefined),
      ...blocks.filter(({ type }) => type === "tool_use"),
      ...calls.map(writeCall),
    ];
  },

  readUsage(json) {
    const usage = UsageBody.safeParse(json).data?.usage;
    if (!usage) return undefined;
    const cacheRead = usage.cache_read_input_tokens ?? 0;
    const cacheWrite = usage.cache_creation_input_tokens ?? 0;
    // Here `input_tokens` leaves out what the cache read or wrote.
    return { input: usage.input_tokens + cacheRead + cacheWrite, output: usage.output_tokens, cacheRead, cacheWrite };
  },
};

/** The API allows four cache markers. We set three: after the system text, the shared text and the last message. */
function writeMessages({ messages }: ModelRequest): Anthropic.MessageParam[] {
  return messages.map((message, index) => {
    if (message.role === "assistant") {
      return { role: "assistant", content: message.native as Anthropic.ContentBlockParam[] };
    }
    const content = userBlocks(message, index === 0 ? MARKER : undefined);
    const last = content.at(-1);
    if (last && index === messages.length - 1) last.cache_control = MARKER;
    return { role: "user", content };
  });
}

function userBlocks({ results = [], shared, text }: UserMessage, afterShared: CacheControl): UserBlock[] {
  const resultBlocks = results.map(
    (result): UserBlock => ({
      type: "tool_result",
      tool_use_id: result.callId,
      content: resultText(result),
      is_error: result.isError,
    }),
  );
  return [...resultBlocks, ...textBlocks(shared, afterShared), ...textBlocks(text, undefined)];
}

function textBlocks(text: string | undefined, marker: CacheControl): Anthropic.TextBlockParam[] {
  return text?.trim() ? [{ type: "text", text, cache_control: marker }] : [];
}

function writeCall({ id, name, arguments: args }: ToolCall): Anthropic.ToolUseBlockParam {
  return { type: "tool_use", id, name, input: historyArguments(args) };
}
