// The OpenAI Responses API.
import type { OpenAI } from "openai";
import { z } from "zod";
import type { Message, ToolCall } from "../model.ts";
import { type ProviderAdapter, resultText } from "./adapter.ts";
import { Content, cacheKey, contentText, historyArgumentText, usageReader, userParts } from "./openai-shared.ts";

type InputItem = OpenAI.Responses.ResponseInputItem;

const ReplyBody = z.object({
  status: z.enum(["completed", "incomplete"]).nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.looseObject({ type: z.string(), name: z.string().nullish(), content: Content })),
});

export const adapter: ProviderAdapter = {
  /** Stateless: the provider keeps nothing, so the model's reasoning travels in the conversation, encrypted. */
  writeRequest(request, settings): OpenAI.Responses.ResponseCreateParamsNonStreaming {
    // A strict tool, which is the default here, can have no optional arguments.
    const tools = request.tools.map((tool) => ({ type: "function", ...tool, strict: false }) as const);
    return {
      model: settings.model,
      max_output_tokens: request.maxOutputTokens,
      store: false,
      include: ["reasoning.encrypted_content"],
      prompt_cache_key: cacheKey(request),
      tools: tools.length > 0 ? tools : undefined,
      instructions: request.system || undefined,
      input: request.messages.flatMap(writeMessage),
    };
  },

  readTurn(json, readCall) {
    const reply = ReplyBody.safeParse(json).data;
    if (!reply) return undefined;
    const messages = reply.output.filter((item) => item.type === "message");
    const parts = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
    const calls: ToolCall[] = [];
    // `created_by` is the one field of an output item that is not valid as input.
    const native = reply.output.map(({ created_by: _, ...item }) => {
      if (item.type !== "function_call") return item;
      const call = readCall(item.call_id, item.name, item.arguments);
      calls.push(call);
      return { ...item, ...writeCall(call) };
    });
    return {
      text: messages.map(({ content }) => contentText(content)).join("\n"),
      thinking: reply.output
        .flatMap(({ type, content }) => (type === "reasoning" && Array.isArray(content) ? content : []))
        .map(({ text }) => text)
        .join(""),
      calls,
      // A reply that was cut off may end with reasoning. The API refuses that in the history.
      native: native.slice(0, native.findLastIndex((item) => item.type !== "reasoning") + 1),
      truncated: [reply, ...reply.output].some(({ status }) => status === "incomplete"),
      declined: reply.incomplete_details?.reason === "content_filter" || parts.some(({ type }) => type === "refusal"),
    };
  },

  amendTurn(native, text, calls): InputItem[] {
    const items = native as InputItem[];
    return [
      ...items.filter(({ type }) => type !== "message" && type !== "function_call"),
      ...(text ? [{ role: "assistant", content: text } as const] : []),
      ...items.filter(({ type }) => type === "function_call"),
      ...calls.map(writeCall),
    ];
  },

  readUsage: usageReader("input_tokens", "output_tokens"),
};

function writeMessage(message: Message): InputItem[] {
  if (message.role === "assistant") return message.native as InputItem[];
  const results = (message.results ?? []).map(
    (result): InputItem => ({ type: "function_call_output", call_id: result.callId, output: resultText(result) }),
  );
  const content = userParts(message, "input_text");
  return content ? [...results, { role: "user", content }] : results;
}

function writeCall({ id, name, arguments: args }: ToolCall): OpenAI.Responses.ResponseFunctionToolCall {
  return { type: "function_call", call_id: id, name, arguments: historyArgumentText(args) };
}
