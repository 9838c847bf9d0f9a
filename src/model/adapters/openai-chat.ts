// The OpenAI Chat Completions API, which most gateways and self-hosted servers offer too.
import type { OpenAI } from "openai";
import { z } from "zod";
import type { Message, ToolCall } from "../model.ts";
import { type ProviderAdapter, resultText } from "./adapter.ts";
import {
  Content,
  cacheKey,
  contentText,
  historyArgumentText,
  usageReader,
  userParts,
  userText,
} from "./openai-shared.ts";

const OPENAI_HOST = /(^|\.)openai(\.azure)?\.com$/;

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
  writeRequest(request, { url, model }): OpenAI.ChatCompletionCreateParamsNonStreaming {
    const { tools, system } = request;
    const isOpenAi = OPENAI_HOST.test(url.hostname);
    const messages = request.messages.flatMap((message) => writeMessage(message, isOpenAi));
    return {
      model,
      // A server that does not know the newer name may ignore it, and write without limit.
      [isOpenAi ? "max_completion_tokens" : "max_tokens"]: request.maxOutputTokens,
      prompt_cache_key: cacheKey(request),
      tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
      messages: [...(system ? [{ role: "system", content: system } as const] : []), ...messages],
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
      return { ...item, ...writeCall(call) };
    });
    return {
      text: contentText(message.content),
      thinking: [message.reasoning_content, message.reasoning].find((each) => typeof each === "string"),
      calls,
      // Some servers send an empty list of calls, but refuse it in the history.
      native: { ...message, role: "assistant", ...(calls.length > 0 && { tool_calls: nativeCalls }) },
      truncated: choice.finish_reason === "length",
      dropsMessages: reply.system_fingerprint === "fp_ollama" || undefined,
      malformedCall: choice.finish_reason === "malformed_function_call",
      declined: Boolean(message.refusal) || choice.finish_reason === "content_filter",
    };
  },

  amendTurn(native, text, calls): OpenAI.ChatCompletionMessageParam {
    const message = native as OpenAI.ChatCompletionAssistantMessageParam;
    const all = [...(message.tool_calls ?? []), ...calls.map(writeCall)];
    return { ...message, content: text || null, ...(all.length > 0 && { tool_calls: all }) };
  },

  readUsage: usageReader("prompt_tokens", "completion_tokens"),
};

function writeMessage(message: Message, isOpenAi: boolean): OpenAI.ChatCompletionMessageParam[] {
  if (message.role === "assistant") return [message.native as OpenAI.ChatCompletionAssistantMessageParam];
  const { results = [] } = message;
  const text = userText(message);
  if (results.length === 0)
    return text ? [{ role: "user", content: isOpenAi ? userParts(message, "text") : text }] : [];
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
