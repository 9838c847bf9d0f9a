// The fake model's OpenAI dialects: Chat Completions and Responses.
const INSTRUCTING = ["system", "developer"];

const textOf = (content) => (Array.isArray(content) ? content.map((part) => part.text).join("\n") : (content ?? ""));
const seal = (thinking) => Buffer.from(thinking).toString("base64");
const error = (_status, message, code = null) => ({ error: { message, type: "invalid_request_error", code } });
const details = (usage) => ({ cached_tokens: usage.cacheRead, cache_write_tokens: usage.cacheWrite });

function chatPart({ role, content, reasoning_content, tool_calls }) {
  const calls = (tool_calls ?? []).map((call) => `${call.function.name} ${call.function.arguments}`);
  const text = [reasoning_content, textOf(content), ...calls].filter(Boolean).join("\n");
  return { role: role === "assistant" ? role : "user", text };
}

export const chat = {
  protocol: "openai",
  path: "/chat/completions",
  error,

  read: ({ messages, tools = [], max_completion_tokens, max_tokens }) => ({
    system: messages
      .filter(({ role }) => INSTRUCTING.includes(role))
      .map(({ content }) => textOf(content))
      .join("\n"),
    tools: tools.map((tool) => tool.function.name),
    parts: messages.filter(({ role }) => !INSTRUCTING.includes(role)).map(chatPart),
    maxOutputTokens: max_completion_tokens ?? max_tokens,
  }),

  *faults(body, thoughts) {
    if (body.tools?.length === 0) yield "Invalid 'tools': empty array.";
    if (body.max_tokens && body.max_completion_tokens) yield "Setting both output limits is not supported.";
    for (const [index, { role, content, tool_calls = [] }] of body.messages.entries()) {
      if (role === "user" && body.messages[index - 1]?.role === "tool")
        yield "Unexpected role 'user' after role 'tool'";
      if (role === "assistant" && textOf(content).includes("<|channel|>")) yield "The content has <|channel|> tags.";
      if (tool_calls.some((call) => !/^[\w-]{1,64}$/.test(call.function.name))) yield "Invalid function name.";
    }
    const open = new Set();
    for (const message of [...body.messages, { role: "user", content: "the end" }]) {
      if (message.role === "tool") {
        if (!open.delete(message.tool_call_id)) yield "messages with role 'tool' must answer preceding 'tool_calls'.";
        continue;
      }
      if (open.size > 0) yield `The following tool_call_ids did not have response messages: ${[...open]}`;
      if (message.tool_calls?.length === 0) yield "Invalid 'tool_calls': empty array.";
      if (!textOf(message.content) && !message.tool_calls) yield "Invalid 'content': the message is empty.";
      for (const { id } of message.tool_calls ?? []) {
        if (!id || open.has(id)) yield "Invalid 'tool_calls': each needs an id of its own.";
        if (thoughts.get(id) && message.reasoning_content !== thoughts.get(id)) {
          yield "The `reasoning_content` in the thinking mode must be passed back to the API.";
        }
        open.add(id);
      }
    }
  },

  overflow: ({ inputTokens, maxOutputTokens = 0 }, window) =>
    `This model's maximum context length is ${window} tokens. However, you requested ${inputTokens + maxOutputTokens} tokens (${inputTokens} in the messages, ${maxOutputTokens} in the completion). Please reduce the length of the messages or completion.`,

  write: ({ id, model, thinking, text = null, calls, truncated, usage, fingerprint }) => ({
    id: `chatcmpl-${id}`,
    object: "chat.completion",
    created: 0,
    system_fingerprint: fingerprint,
    model,
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          content: text,
          reasoning_content: thinking,
          tool_calls: calls[0] && calls.map(({ id, ...call }) => ({ id, type: "function", function: call })),
        },
        finish_reason: truncated ? "length" : calls.length > 0 ? "tool_calls" : "stop",
      },
    ],
    usage: usage && {
      prompt_tokens: usage.input,
      prompt_tokens_details: details(usage),
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
    },
  }),
};

function responsesPart(item) {
  if (item.type === "function_call_output") return { role: "user", text: textOf(item.output) };
  if (item.type === "function_call") return { role: "assistant", text: `${item.name} ${item.arguments}` };
  return { role: item.role ?? "assistant", text: textOf(item.content ?? item.summary) };
}

export const responses = {
  protocol: "openai-responses",
  path: "/responses",
  error,

  read: ({ instructions = "", tools = [], input, max_output_tokens }) => ({
    system: instructions,
    tools: tools.map((tool) => tool.name),
    parts: input.map(responsesPart),
    maxOutputTokens: max_output_tokens,
  }),

  *faults({ store, input, max_output_tokens }, thoughts) {
    if (store !== false) yield "Store must be set to false";
    if (max_output_tokens < 16) yield "Invalid 'max_output_tokens': integer below minimum value. Expected >= 16.";
    const open = new Set();
    let sealed = "";
    for (const item of input) {
      if (item.role && !textOf(item.content)) yield "Invalid 'content': the message is empty.";
      if (item.type === "reasoning") {
        sealed = item.encrypted_content;
        if (sealed !== seal(textOf(item.summary))) yield `The encrypted content of ${item.id} could not be verified.`;
      } else if (item.type === "function_call") {
        if (!item.call_id || open.has(item.call_id)) yield "Invalid 'call_id': each call needs one of its own.";
        const thinking = thoughts.get(item.call_id);
        if (thinking && sealed !== seal(thinking)) yield "A call was provided without its required 'reasoning' item.";
        open.add(item.call_id);
      } else if (item.type === "function_call_output" && !open.delete(item.call_id)) {
        yield `No tool call found for function call output with call_id ${item.call_id}.`;
      }
    }
    if (open.size > 0) yield `No tool output found for function call ${[...open]}.`;
  },

  overflow: () => "Your input exceeds the context window of this model. Please adjust your input and try again.",

  write({ id, model, thinking, text, calls, truncated, usage }) {
    const summary = [{ type: "summary_text", text: thinking }];
    const content = [{ type: "output_text", text, annotations: [] }];
    return {
      id: `resp_${id}`,
      object: "response",
      model,
      status: truncated ? "incomplete" : "completed",
      incomplete_details: truncated ? { reason: "max_output_tokens" } : null,
      error: null,
      output: [
        ...(thinking ? [{ type: "reasoning", id: `rs_${id}`, summary, encrypted_content: seal(thinking) }] : []),
        ...(text === undefined ? [] : [{ type: "message", id: `msg_${id}`, role: "assistant", content }]),
        ...calls.map((call, n) => ({ ...call, type: "function_call", id: `fc_${id}_${n}`, call_id: call.id })),
      ],
      usage: usage && {
        input_tokens: usage.input,
        input_tokens_details: details(usage),
        output_tokens: usage.output,
        total_tokens: usage.input + usage.output,
      },
    };
  },
};
