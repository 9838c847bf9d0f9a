// Adapters write what the vendor accepts. Other servers, and some of the vendors' own models, are stricter. Each
// workaround names the complaint that calls for it; `connect.ts` tries it, and keeps it if the request then succeeds.
import { createHash } from "node:crypto";
import type { ApiErrorResponse } from "../api-errors.ts";
import type { Protocol } from "../endpoint.ts";
import type { ModelRequest } from "../model.ts";
import { type Edit, editParts, type Part, partsOf, without } from "./parts.ts";

export interface Workaround {
  complaint: RegExp;
  /** Unset, it is for every protocol. */
  only?: Protocol;
  request?(request: ModelRequest): ModelRequest;
  body?(body: Part): Part;
}

const THINKING_TYPES: readonly unknown[] = ["thinking", "redacted_thinking", "reasoning"];
const THINKING_FIELDS = ["reasoning_content", "reasoning", "reasoning_details", "thinking_blocks", "thinking"];
/** What the vendors define for an assistant's message, a text block and a call. */
const STANDARD_FIELDS = "role content tool_calls type text id call_id function name arguments input".split(" ");

const BAD_SIGNATURE = /\bsignature\b|thinking.{0,40}cannot be modified|encrypted.content.{0,80}(verif|decrypt)/i;
const UNKNOWN_FIELD =
  /extra.(inputs?|fields?|forbidden)|additional propert|unknown|unrecognized|unsupported|unexpected/i;
const EMPTY_CONTENT = /\bcontent\b|text.{0,40}(blank|empty|required)|NoneType/i;

const each = (edit: Edit) => (body: Part) => editParts(body, edit);

/** The least loss comes first, since the first that fits is tried first. They are also applied in this order. */
const WORKAROUNDS: Workaround[] = [
  { complaint: /cache_control|prompt caching/i, body: each((part) => without(part, "cache_control")) },
  { complaint: /prompt_cache_key/, body: (body) => without(body, "prompt_cache_key") },
  { complaint: /prompt_cache_breakpoint/, body: each((part) => without(part, "prompt_cache_breakpoint")) },
  {
    complaint: /(['"`]|: )include\b|\binclude(:| is not)|encrypted.content\W+is not supported/i,
    body: (body) => without(body, "include"),
  },
  {
    complaint: /only supports? stream|stream.{0,20}(must be|=) ?(set to )?true|false for non-stream/i,
    only: "openai",
    body: (body) => ({ ...body, stream: true, stream_options: { include_usage: true } }),
  },
  { complaint: /\bmax_(completion_)?tokens\b/, only: "openai", body: otherOutputCap },
  { complaint: /surrogate/i, body: wellFormed },
  // Recent Claude models bind their thinking to all that precedes it. Older ones want it back whatever precedes it.
  { complaint: BAD_SIGNATURE, request: (request) => withoutThinking(request, request.staleTurns ?? 0) },
  { complaint: /thought.signature/i, only: "openai", body: each(withSkippedSignature) },
  {
    complaint: /reasoning_content.{0,60}(missing|passed back)|missing.{0,20}reasoning_content/i,
    body: each(withReasoning),
  },
  { complaint: /tool.?(call|use).?ids?\b|tool_calls\S*\.id\b|\bcall_id\b/i, body: each(withShortId) },
  {
    complaint: /single tool.calls?|one tool.call|(parallel|multiple) tool.calls/i,
    only: "openai",
    body: oneCallPerTurn,
  },
  {
    complaint: /\bname\b.{0,30}(empty|required|missing)|(missing|have a).{0,30}\bname\b/i,
    only: "openai",
    body: namedResults,
  },
  { complaint: /properties.{0,60}(non-empty|valid dictionary)|missing properties/i, body: withSomeParameter },
  {
    complaint:
      /\b(system|developer)\W{1,3}(role|message|prompt|instruction)|(role|got)\W{1,3}system|roles must alternate/i,
    only: "openai",
    body: systemAsUser,
  },
  { complaint: /valid string|(be|expected) a string/i, body: textAsString },
  { complaint: /content or tool_calls, but not both/, only: "openai", body: each(callsWithContent(null, /^/)) },
  // Beside calls, servers variously refuse an empty string, `null`, or both.
  ...[null, "", "."].map((content) => ({
    complaint: EMPTY_CONTENT,
    only: "openai" as const,
    body: each(callsWithContent(content, /^\s*$/)),
  })),
  { complaint: UNKNOWN_FIELD, request: withStandardFields },
  {
    complaint: new RegExp(`${BAD_SIGNATURE.source}|reasoning|thinking_blocks|not persisted`, "i"),
    request: withoutThinking,
  },
];

/** For a server that does not say what it objects to. */
export const PLAINEST: Workaround = {
  complaint:
    /invalid|illegal|malformed|bad request|validation|deserialize|provider returned error|unknown (field|param)/i,
  request: (request) => withStandardFields(withoutThinking(request)),
  body: (body) =>
    editParts(textAsString(wellFormed(without(body, "prompt_cache_key", "include"))), (part) =>
      without(part, "cache_control", "prompt_cache_breakpoint"),
    ),
};

/** The workarounds that an error may call for, in the order in which to try them. */
export function workaroundsFor({ message, details }: ApiErrorResponse, protocol: Protocol): Workaround[] {
  const named = WORKAROUNDS.filter(({ complaint, only = protocol }) => only === protocol && complaint.test(details));
  // Not `details`, whose codes call every such error an invalid request.
  return PLAINEST.complaint.test(message) ? [...named, PLAINEST] : named;
}

/** The body that `write` makes of the request, with the workarounds in force. */
export function writeWith(
  active: ReadonlySet<Workaround>,
  request: ModelRequest,
  write: (request: ModelRequest) => object,
): Part {
  const inOrder = [...WORKAROUNDS, PLAINEST].filter((workaround) => active.has(workaround));
  const edited = inOrder.reduce((sofar, workaround) => workaround.request?.(sofar) ?? sofar, request);
  return inOrder.reduce((body, workaround) => workaround.body?.(body) ?? body, write(edited) as Part);
}

/** Edits the model's first `count` turns. A turn's `native` form is a message, or a list of parts. */
function editTurns(request: ModelRequest, edit: Edit, count = Number.POSITIVE_INFINITY): ModelRequest {
  const messages = request.messages.map((message, index) => {
    if (message.role === "user" || index >= 2 * count) return message;
    const parts = partsOf(editParts({ content: partsOf(message.native) }, edit).content);
    return { ...message, native: Array.isArray(message.native) ? parts : parts[0] };
  });
  return { ...request, messages };
}

function withoutThinking(request: ModelRequest, turns?: number): ModelRequest {
  // By the id of a Responses item, the server would look for the reasoning that came with it.
  const isItem = ({ type }: Part): boolean => type === "function_call" || type === "message";
  const edit: Edit = (part) =>
    THINKING_TYPES.includes(part.type) ? undefined : without(part, ...THINKING_FIELDS, ...(isItem(part) ? ["id"] : []));
  return editTurns(request, edit, turns);
}

function withStandardFields(request: ModelRequest): ModelRequest {
  const isKept = ([key]: [string, unknown]): boolean => STANDARD_FIELDS.includes(key) || THINKING_FIELDS.includes(key);
  return editTurns(request, (part) =>
    THINKING_TYPES.includes(part.type) ? part : Object.fromEntries(Object.entries(part).filter(isKept)),
  );
}

function otherOutputCap({ max_tokens, max_completion_tokens, ...body }: Part): Part {
  return { ...body, max_tokens: max_completion_tokens, max_completion_tokens: max_tokens };
}

/** Half of a surrogate pair is valid in JavaScript, and in no server's JSON parser. */
function wellFormed(body: Part): Part {
  return JSON.parse(JSON.stringify(body), (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
}

/** Gemini wants its signature on every turn's call, and has this stand-in for a call that it did not sign. */
function withSkippedSignature(part: Part): Part {
  const extra_content = { google: { thought_signature: "skip_thought_signature_validator" } };
  return part.function ? { extra_content, ...part } : part;
}

/** DeepSeek and Kimi want the field on every turn with calls, also where a gateway renamed it or there was none. */
function withReasoning(part: Part): Part {
  return part.tool_calls ? { ...part, reasoning_content: part.reasoning_content || part.reasoning || " " } : part;
}

/** Nine letters or digits: Mistral's templates accept nothing else, not even the ids that their own server made. */
function withShortId(part: Part): Part {
  const isCall = part.type === "function" || part.type === "tool_use";
  const key = isCall ? "id" : ["tool_call_id", "tool_use_id", "call_id"].find((name) => name in part);
  return key ? { ...part, [key]: createHash("sha256").update(String(part[key])).digest("hex").slice(0, 9) } : part;
}

/** Llama's templates can write only one call in a turn, though the model makes several. */
function oneCallPerTurn(body: Part): Part {
  const messages = partsOf(body.messages).flatMap((message, index, all) => {
    if (message.role === "tool") return [];
    if (!message.tool_calls) return [message];
    return partsOf(message.tool_calls).flatMap((call, nth) => [
      { ...(nth === 0 ? message : { role: "assistant", content: null }), tool_calls: [call] },
      all[index + 1 + nth],
    ]);
  });
  return { ...body, messages };
}

function namedResults(body: Part): Part {
  const calls = partsOf(body.messages).flatMap((message) => partsOf(message.tool_calls));
  const names = new Map(calls.map((call) => [call.id, (call.function as Part).name]));
  return editParts(body, (part) => (part.role === "tool" ? { ...part, name: names.get(part.tool_call_id) } : part));
}

/** For servers that refuse a tool without parameters. */
function withSomeParameter(body: Part): Part {
  const fill = (key: string, value: unknown): unknown =>
    key === "properties" && JSON.stringify(value) === "{}" ? { unused: { type: "string" } } : value;
  return body.tools ? { ...body, tools: JSON.parse(JSON.stringify(body.tools), fill) } : body;
}

function systemAsUser(body: Part): Part {
  const [system, first, ...rest] = partsOf(textAsString(body).messages);
  if (system?.role !== "system") return body;
  return { ...body, messages: [{ role: "user", content: `${system.content}\n\n${first?.content}` }, ...rest] };
}

function textAsString(body: Part): Part {
  const joined = (content: unknown): unknown =>
    Array.isArray(content) && content.every(({ type }) => type === "text" || type === "input_text")
      ? content.map(({ text }) => text).join("\n\n")
      : content;
  const edited = editParts(body, (part) => (part.role ? { ...part, content: joined(part.content) } : part));
  return { ...edited, system: joined(body.system) };
}

function callsWithContent(content: string | null, replaced: RegExp): Edit {
  return (part) => (part.tool_calls && replaced.test(String(part.content ?? "")) ? { ...part, content } : part);
}
