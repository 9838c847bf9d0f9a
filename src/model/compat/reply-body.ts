// Brings a reply's body into the vendor's shape, where its meaning is plain. Adapters then read only that shape.
import { isObject, parseJson } from "../../base/json.ts";
import type { Protocol } from "../endpoint.ts";
import { append, joinEvents } from "./events.ts";
import { type Part, partsOf, without, withoutNulls } from "./parts.ts";

/** Keep-alive comments before a reply, and the end of a stream after it. */
const STREAM_REMNANTS = /^(?:\s*:[^\n]*\n)+|data: ?\[DONE\]\s*$/g;
/** Gateways wrap a reply in one of these. */
const ENVELOPES = ["data", "result", "response", "body"];

/** Finish reasons by the vendor's name for them. Of several, the one that is listed first counts. */
const FINISH_REASONS = {
  malformed_function_call: /malformed.function.call|unexpected.tool.call/i,
  content_filter: /^(content.filter(ed)?|refusal|safety|sensitive|prohibited.content|blocklist|guardrail.intervened)$/i,
  error: /^((network.)?error|abort(ed)?|cancell?ed|insufficient.system.resource)$/i,
  length: /^((model.)?length|max.(output.)?tokens|model.context.window.exceeded)$/i,
};

/** Undefined if the text is neither JSON nor a whole stream. */
export function readBody(text: string, protocol: Protocol): unknown {
  const json = parseJson(text.replace(STREAM_REMNANTS, "")) ?? joinEvents(text, protocol);
  const [outer] = partsOf(typeof json === "string" ? parseJson(json) : json);
  if (!outer) return json;
  const isReply = (part: Part): boolean => Boolean(part.choices ?? part.content ?? part.output);
  const body = partsOf([outer, ...ENVELOPES.map((key) => outer[key])]).find(isReply) ?? outer;
  if (protocol === "openai") return asChatCompletion(body);
  if (protocol === "openai-responses")
    return { ...body, output: body.output && partsOf(body.output).map(withoutNulls) };
  return body.content || body.stop_reason ? asAnthropicMessage(body) : body;
}

function finishReason(body: Part, given: unknown[], hasCalls: boolean): string | undefined {
  // A Bedrock guardrail replaces the turn with its own text, and reports an ordinary end. Calls survive if it only masks.
  if (body["amazon-bedrock-guardrailAction"] === "INTERVENED" && !hasCalls) return "content_filter";
  return Object.entries(FINISH_REASONS).find(([, words]) => given.some((each) => words.test(String(each))))?.[0];
}

/** A gateway that translates another API may pass on that API's finish reason. */
function asAnthropicMessage(body: Part): Part {
  const message = { ...body, content: asBlocks(body.content) };
  const hasCalls = message.content.some(({ type }) => type === "tool_use");
  switch (finishReason(body, [body.stop_reason], hasCalls)) {
    case "content_filter":
      return { ...message, stop_reason: "refusal" };
    case "length":
      return { ...message, stop_reason: "max_tokens" };
    case "error":
    case "malformed_function_call":
      return { ...message, error: body.error ?? "The reply ended with an error" };
    default:
      return message;
  }
}

/** A gateway that translates another API may give the text in one choice, and each call in another. */
function asChatCompletion(body: Part): Part {
  const choices = partsOf(body.choices);
  if (choices.length === 0) return body;
  const message = choices
    .flatMap((choice) => partsOf(choice.message ?? choice.delta).map(asMessage))
    .reduce(append, {});
  const given = choices.flatMap((choice) => [choice.finish_reason, choice.native_finish_reason]);
  const finish_reason = finishReason(body, given, partsOf(message.tool_calls).length > 0);
  const error = choices.find((choice) => choice.error)?.error;
  return {
    ...body,
    choices: [{ message: { content: null, ...message }, finish_reason, error }],
    usage: asUsage(body.usage),
  };
}

/** Fields that are only output, or that say nothing, are left out: the message goes back in the history. */
function asMessage({ content, tool_calls, function_call, ...fields }: Part): Part {
  const blocks = asBlocks(content);
  const isCall = ({ type }: Part): boolean => type === "tool_use";
  const rest = blocks.filter((block) => !isCall(block));
  const text = content === null || content === undefined ? null : rest.map((block) => block.text).join("");
  const listed = partsOf(typeof tool_calls === "string" ? parseJson(tool_calls) : tool_calls);
  const calls =
    listed.length > 0 ? listed : [...partsOf(function_call).filter(({ name }) => name), ...blocks.filter(isCall)];
  return {
    ...without(withoutNulls(fields), "annotations", "audio"),
    content: rest.every(({ type }) => type === "text") ? text : rest,
    tool_calls: calls.map(asCall),
  };
}

function asBlocks(content: unknown): Part[] {
  return [content ?? []].flat().map((block) => {
    if (!isObject(block)) return { type: "text", text: String(block ?? "") };
    // Without a type or a text, it is JSON that the model wrote and the server parsed.
    const isBlock = "type" in block || "text" in block;
    return { type: "text", ...(isBlock ? withoutNulls(block as Part) : { text: JSON.stringify(block) }) };
  });
}

function asCall(call: Part): Part {
  const [inner = call] = partsOf(call.function);
  const args = inner.arguments ?? inner.parameters ?? inner.input ?? inner.args ?? call.arguments;
  const fields = without(withoutNulls(call), "index", "name", "arguments", "parameters", "input", "args");
  return { ...fields, function: { name: String(inner.name ?? call.name ?? call.function ?? ""), arguments: args } };
}

function asUsage(given: unknown): Part | undefined {
  const [usage] = partsOf(given);
  if (!usage) return undefined;
  const [details = {}] = partsOf(usage.prompt_tokens_details);
  const count = (value: unknown): unknown => (typeof value === "string" ? Number(value) : value);
  return {
    prompt_tokens: count(usage.prompt_tokens ?? usage.input_tokens),
    completion_tokens: count(usage.completion_tokens ?? usage.output_tokens),
    total_tokens: count(usage.total_tokens),
    prompt_tokens_details: {
      cached_tokens: details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens,
      cache_write_tokens: details.cache_write_tokens ?? details.cache_creation_tokens,
    },
  };
}
