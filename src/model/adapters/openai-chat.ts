// The OpenAI Chat Completions API, which most gateways and self-hosted servers offer too.
import type { OpenAI } from "openai";
import { z } from "zod";
import type { Message, ToolCall } from "../model.ts";
import { type ProviderAdapter, type RequestSettings, resultText } from "./adapter.ts";
import { Content, cacheKey, contentText, historyArgumentText, usageReader, userText } from "./openai-shared.ts";

/** `model_length` is Mistral's. */
const TRUNCATED_REASONS: readonly unknown[] = ["length", "model_length"];

const Call = z.looseObject({ function: z.looseObject({ name: z.string() }) });

const ReplyBody = z.object({
  system_fingerprint: z.unknown().optional(),
  choices: z.array(
    z.object({
      message: z.looseObject({ content: Content, tool_calls: z.array(Call).nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
});

export const adapter: ProviderAdapter = {
  optionalFields: { prompt_cache_key: /prompt_cache_key/, output_cap: /\bmax_(completion_)?tokens\b/ },

  writeRequest(request, settings): OpenAI.ChatCompletionCreateParamsNonStreaming {
    const { tools, system, messages } = request;
    return {
      model: settings.model,
      [outputCapField(settings)]: request.maxOutputTokens,
      prompt_cache_key: cacheKey(request, settings),
      tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
      messages: [...(system ? [{ role: "system", content: system } as const] : []), ...messages.flatMap(writeMessage)],
    };
  },

  readTurn(json, readCall) {
    const reply = ReplyBody.safeParse(json).data;
    const choice = reply?.choices[0];
    if (!choice) return undefined;
    const { tool_calls: given, ...message } = choice.message;
    const calls: ToolCall[] = [];
    const nativeCalls = (given ?? []).map((item) => {
      const call = readCall(item.id, item.function.name, item.function.arguments);
      calls.push(call);
      const written = writeCall(call);
      return { ...item, ...written, function: { ...item.function, ...written.function } };
    });
    return {
      text: contentText(message.content),
      calls,
      // Some servers send an empty list of calls, but refuse it in the history.
      native: { ...message, role: "assistant", ...(calls.length > 0 && { tool_calls: nativeCalls }) },
      truncated: TRUNCATED_REASONS.includes(choice.finish_reason),
      dropsMessages: reply.system_fingerprint === "fp_ollama" || undefined,
      malformedCall: /malformed_function_call/i.test(choice.finish_reason ?? ""),
      declined: Boolean(message.refusal) || choice.finish_reason === "content_filter",
    };
  },

  amendTurn(native, text, calls): OpenAI.ChatCompletionMessageParam {
    const message = native as OpenAI.ChatCompletionAssistantMessageParam;
    return { ...message, content: text, tool_calls: [...(message.tool_calls ?? []), ...calls.map(writeCall)] };
  },

  readUsage: usageReader("prompt_tokens", "completion_tokens"),
};

/**
 * OpenAI and Azure get `max_completion_tokens`. Other servers get `max_tokens`, since one that does not know the newer
 * name may ignore it and write without limit. A server that refuses its name gets the other one.
 */
function outputCapField({ url, refused }: RequestSettings): string {
  const isOpenAi = /(^|\.)openai(\.azure)?\.com$/.test(url.hostname);
  return isOpenAi === refused.has("output_cap") ? "max_tokens" : "max_completion_tokens";
}

function writeMessage(message: Message): OpenAI.ChatCompletionMessageParam[] {
  if (message.role === "assistant") return [message.native as OpenAI.ChatCompletionAssistantMessageParam];
  const { results = [] } = message;
  const text = userText(message);
  if (results.length === 0) return text ? [{ role: "user", content: text }] : [];
  // Mistral's models refuse a user message after a tool message, on any server. So the text joins the last result.
  return results.map((result) => ({
    role: "tool",
    tool_call_id: result.callId,
    content: text && result === results.at(-1) ? `${resultText(result)}\n\n${text}` : resultText(result),
  }));
}

function writeCall({ id, name, arguments: args }: ToolCall): OpenAI.ChatCompletionMessageFunctionToolCall {
  return { id, type: "function", function: { name, arguments: historyArgumentText(args) } };
}
