// The fake model's Anthropic Messages dialect.
import { createHash } from "node:crypto";

const blocks = (content = []) => (typeof content === "string" ? [{ type: "text", text: content }] : content);
const ofType = (message, type) => blocks(message?.content).filter((block) => block.type === type);
const textOf = (content) => blocks(content).map(blockText).join("\n");

/** On recent models a signature also covers all that preceded the turn, apart from the cache markers. */
function sign(thinking, { model, system, tools, messages }) {
  const prefix = hasManualThinking(model) ? [] : [system, tools, messages];
  const signed = JSON.stringify([thinking, prefix], (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(signed).digest("base64");
}

const hasManualThinking = (model) => /claude-\w+-[34]/.test(model);

function blockText(block) {
  if (block.type === "tool_use") return `${block.name} ${JSON.stringify(block.input)}`;
  return block.text ?? block.thinking ?? textOf(block.content);
}

/** The service sends an object even where the model's JSON was cut off. */
function inputOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

function* turnFaults(body, at, thoughts) {
  const [before, message, after] = [at - 1, at, at + 1].map((index) => body.messages[index]);
  const prefix = { ...body, messages: body.messages.slice(0, at) };
  const needsThinking = hasManualThinking(body.model) && at === body.messages.length - 2;
  const content = blocks(message.content);
  if (content.length === 0) yield "all messages must have non-empty content";
  if (ofType(message, "text").some(({ text }) => !text.trim())) yield "text content blocks must be non-empty";
  if (ofType(message, "thinking").some(({ thinking, signature }) => signature !== sign(thinking, prefix))) {
    yield "Invalid `signature` in `thinking` block. The block is bound to a different conversation.";
  }
  const calls = ofType(message, "tool_use");
  if (new Set(calls.map(({ id }) => id)).size < calls.length) yield "`tool_use` ids must be unique";
  for (const { id, input } of calls) {
    if (!/^[\w-]+$/.test(id ?? "")) yield "tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'";
    if (input?.constructor !== Object) yield "tool_use.input: Input should be a valid dictionary";
    if (needsThinking && thoughts.get(id) && content[0].thinking !== thoughts.get(id))
      yield "Expected `thinking` to start the turn";
    if (!ofType(after, "tool_result").some((result) => result.tool_use_id === id)) {
      yield `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${id}`;
    }
  }
  for (const [index, result] of ofType(message, "tool_result").entries()) {
    if (content[index] !== result) yield "`tool_result` blocks must come first";
    if (result.is_error && !textOf(result.content)) yield "content cannot be empty if `is_error` is true";
    if (!ofType(before, "tool_use").some(({ id }) => id === result.tool_use_id)) {
      yield `unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${result.tool_use_id}`;
    }
  }
}

export const anthropic = {
  protocol: "anthropic",
  path: "/messages",

  read: (body) => ({
    system: textOf(body.system),
    tools: (body.tools ?? []).map((tool) => tool.name),
    parts: body.messages.map(({ role, content }) => ({ role, text: textOf(content) })),
    maxOutputTokens: body.max_tokens,
  }),

  *faults(body, thoughts) {
    const { max_tokens, system, tools = [], messages, cache_control } = body;
    if (body.thinking?.type === "disabled" && !hasManualThinking(body.model)) {
      yield '"thinking.type.disabled" is not supported for this model.';
    }
    if (!Number.isInteger(max_tokens) || max_tokens < 1) yield "max_tokens: Input should be a positive integer";
    if (blocks(system).some(({ text }) => !text.trim())) yield "system: text content blocks must be non-empty";
    if (messages.at(-1)?.role !== "user") yield "The conversation must end with a user message.";
    const markable = [{ cache_control }, ...tools, ...blocks(system), ...messages.flatMap((m) => blocks(m.content))];
    const markers = markable.filter((block) => block.cache_control).length;
    if (markers > 4) yield `A maximum of 4 blocks with cache_control may be provided. Found ${markers}.`;
    for (const index of messages.keys()) {
      for (const fault of turnFaults(body, index, thoughts)) {
        yield `messages.${index}: ${fault}`;
      }
    }
  },

  overflow: ({ inputTokens, maxOutputTokens }, window) =>
    inputTokens > window
      ? `prompt is too long: ${inputTokens} tokens > ${window} maximum`
      : `input length and \`max_tokens\` exceed context limit: ${inputTokens} + ${maxOutputTokens} > ${window}, decrease input length or \`max_tokens\` and try again`,

  error: (status, message) => ({
    type: "error",
    error: { type: status === 401 ? "authentication_error" : "invalid_request_error", message },
  }),

  write: ({ id, model, thinking, text, calls, truncated, usage }, body) => ({
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(thinking ? [{ type: "thinking", thinking, signature: sign(thinking, body) }] : []),
      ...(text === undefined ? [] : [{ type: "text", text }]),
      ...calls.map((call) => ({ type: "tool_use", id: call.id, name: call.name, input: inputOf(call.arguments) })),
    ],
    stop_reason: truncated ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: usage && {
      input_tokens: usage.input - usage.cacheRead - usage.cacheWrite,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
      output_tokens: usage.output,
    },
  }),
};
