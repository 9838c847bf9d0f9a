// Servers that are stricter than the vendor. Their complaints are worded as in public bug reports.
import { expect, test } from "vitest";
import { call, done } from "../fakes/model.ts";
import { connected, following, refusal, TASK, TOOLS } from "./connected.ts";

const ok = (body) => ({ status: 200, body });
const CALL = { id: "call_49c89af0", type: "function", function: { name: "file_read", arguments: "{}" } };
const chat = (fields) => ok({ choices: [{ message: { role: "assistant", tool_calls: [CALL], ...fields } }] });
const READ = { calls: [call("file_read")] };
const NO_PARAMETERS = { name: "task_done", description: "Ends.", parameters: { type: "object", properties: {} } };

const has = (pattern) => (body) => pattern.test(JSON.stringify(body));
const inTurn = (isBad) => (body) => body.messages.some((message) => message.role === "assistant" && isBad(message));

/** What is strict, the protocol, the first reply, what the server refuses, and how. */
const SERVERS = [
  [
    "Cerebras, on its own reasoning",
    "openai",
    chat({ reasoning_content: "Hm." }),
    has(/reasoning_content/),
    refusal(400, "messages.2.assistant.reasoning_content: property is unsupported"),
  ],
  [
    "Mistral behind LiteLLM, on the gateway's fields",
    "openai",
    chat({ provider_specific_fields: { a: 1 } }),
    has(/provider_specific_fields/),
    { status: 422, body: { detail: [{ type: "extra_forbidden", msg: "Extra inputs are not permitted" }] } },
  ],
  [
    "Kimi, on a turn without reasoning",
    "openai",
    chat({ reasoning: "Hm." }),
    inTurn((turn) => turn.reasoning_content !== "Hm."),
    refusal(400, "thinking is enabled but reasoning_content is missing in assistant tool call message at index 2"),
  ],
  [
    "Gemini, on an unsigned call",
    "openai",
    chat(),
    inTurn((turn) => !turn.tool_calls[0].extra_content?.google.thought_signature),
    refusal(400, "Function call is missing a thought_signature in functionCall parts."),
  ],
  [
    "Gemini, on a result without a name",
    "openai",
    chat(),
    ({ messages }) => messages.some(({ role, name }) => role === "tool" && name !== "file_read"),
    refusal(400, "GenerateContentRequest.contents[2].parts[0].function_response.name: Name cannot be empty."),
  ],
  [
    "Gemini, on a tool without parameters",
    "openai",
    READ,
    has(/"properties":\{\}/),
    refusal(400, "function_declarations[1].parameters.properties: should be non-empty for OBJECT type"),
  ],
  [
    "Ollama, on null content",
    "openai",
    chat({ content: null }),
    inTurn(({ content }) => content === null),
    refusal(400, "invalid message content type: <nil>"),
  ],
  [
    "Bedrock behind a gateway, on empty content",
    "openai",
    chat({ content: "" }),
    inTurn(({ content }) => content === ""),
    refusal(400, "messages: text content blocks must be non-empty"),
  ],
  ["a server, on both", "openai", chat(), inTurn(({ content }) => !content), refusal(400, "content must not be empty")],
  [
    "Mistral's template, on text beside calls",
    "openai",
    chat({ content: "Reading." }),
    inTurn(({ content }) => content),
    refusal(400, "Assistant message must have either content or tool_calls, but not both."),
  ],
  [
    "Mistral's template, on its server's ids",
    "openai",
    chat(),
    inTurn((turn) => !/^[a-z\d]{9}$/i.test(turn.tool_calls[0].id)),
    refusal(500, "Tool call id was call_49c89af0 but must be a-z, A-Z, 0-9, with a length of 9"),
  ],
  [
    "Llama's template, on two calls",
    "openai",
    { calls: [call("file_read"), call("file_read")] },
    inTurn((turn) => turn.tool_calls.length > 1),
    refusal(400, "This model only supports single tool-calls at once!"),
  ],
  [
    "Gemma's template",
    "openai",
    READ,
    has(/"role":"system"/),
    refusal(500, "Jinja Exception: System role not supported"),
  ],
  [
    "Claude behind a gateway, on a signature",
    "openai",
    chat({ thinking_blocks: [{ type: "thinking", signature: null }] }),
    has(/thinking_blocks/),
    refusal(400, "messages.1.content.0.thinking.signature.str: Input should be a valid string"),
  ],
  [
    "a server, on system blocks",
    "anthropic",
    READ,
    ({ system }) => typeof system !== "string",
    refusal(422, "system: Input should be a valid string"),
  ],
  [
    "an older model, on the breakpoint",
    "openai-responses",
    READ,
    has(/prompt_cache_breakpoint/),
    refusal(400, "prompt_cache_breakpoint is not supported on this model"),
  ],
  [
    "a gateway that loses the encrypted reasoning",
    "openai-responses",
    ok({
      output: [
        { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "" },
        { type: "function_call", id: "fc_1", call_id: "a", name: "file_read", arguments: "{}", status: null },
      ],
    }),
    has(/rs_1|fc_1|null/),
    refusal(404, "Item with id 'rs_1' not found. Items are not persisted when `store` is set to false."),
  ],
];

/** One round, then the next request twice. Gives the requests that the server refused. */
async function converse(protocol, reply, isBad, complaint) {
  const refused = [];
  const { fake, ask } = await connected(protocol, (request) => {
    if (!isBad(request.body)) return request.round === 1 ? reply : done();
    refused.push(request);
    return complaint;
  });
  const tools = [...TOOLS, NO_PARAMETERS];
  const next = { tools, ...following(await ask({ tools })) };
  await ask(next);
  const before = refused.length;
  expect((await ask(next)).message.calls).toMatchObject([{ name: "task_done" }]);
  expect(fake.refused).toEqual([]);
  expect(fake.requests.at(-1).text).toMatch(/You review\.\s+The change\.\s+Review a\.ts\..*file_read.*1 \| code/s);
  return { before, after: refused.length - before };
}

test.each(SERVERS)("%s: the request is adapted, and stays so", async (_, ...server) => {
  const { before, after } = await converse(...server);
  expect(before).toBeGreaterThan(0);
  expect(after).toBe(0);
});

test("a server that gives no reason gets the plainest request, each time that it refuses", async () => {
  const vague = refusal(400, "The messages parameter is illegal.");
  const counts = await converse("openai", chat({ reasoning_content: "Hm." }), has(/reasoning_content/), vague);
  expect(counts).toEqual({ before: 1, after: 1 });
});

test("a workaround that does not help is not kept, and both answers are reported", async () => {
  const { fake, ask, failure } = await connected("openai", ({ system }) =>
    system === "odd" ? refusal(400, "The reasoning is odd") : { thinking: "Hm.", ...READ },
  );
  const next = following(await ask());
  expect((await failure({ ...next, system: "odd" })).message).toMatch(/reasoning is odd.*must be passed back/);
  const sent = fake.requests.length;
  await ask(next);
  expect(fake.requests.slice(sent)).toMatchObject([{ text: expect.stringContaining("Hm.") }]);
});

test.each(["anthropic", "openai", "openai-responses"])("half a character is replaced, over %s", async (protocol) => {
  const { fake, ask } = await connected(protocol, done());
  await ask({ messages: [{ ...TASK, text: "😀😀".slice(0, 3) }] });
  expect(fake.requests.at(-1).task).toContain("😀\uFFFD");
});

test("an output cap that is too high by an unknown amount is halved, and not renamed", async () => {
  const tooHigh = refusal(400, "max_tokens is too large for this model");
  const { fake, ask } = await connected("openai", ({ body }) => (body.max_tokens > 5000 ? tooHigh : done()));
  await ask({ maxOutputTokens: 16_000 });
  expect(fake.requests.map(({ body }) => body.max_tokens)).toEqual([16_000, 8000, 4000]);
});
