import { describe, expect, test } from "vitest";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { call, done } from "../fakes/model.ts";
import { connected, following, refusal, TASK } from "./connected.ts";

const READ = call("file_read", { file_path: "a.ts" });
const ok = (body) => ({ status: 200, body });

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("carries a tool round trip, with the thinking sent back untouched", async () => {
    const { fake, ask } = await connected(protocol, ({ round }) =>
      round === 1 ? { thinking: "Hm.", text: "Reading.", calls: [READ] } : { text: "Fine." },
    );
    const first = await ask();
    expect(first).toMatchObject({ truncated: false, message: { text: "Reading." } });
    expect(first.message.calls).toEqual([{ id: "call_1", name: "file_read", arguments: '{"file_path":"a.ts"}' }]);
    const second = await ask(following(first));

    expect(second.message).toMatchObject({ text: "Fine.", calls: [] });
    expect(fake.refused).toEqual([]);
    expect(fake.requests[1]).toMatchObject({ system: "You review.", tools: ["file_read"], last: "1 | code" });
    expect(fake.requests[1].task).toMatch(/^The change\.\s+Review a\.ts\.$/);
    expect(first.usage.input + first.usage.output + second.usage.input + second.usage.output).toBe(fake.billed());
  });

  test("is refused by the fake if the thinking is altered or a result is missing", async () => {
    const { fake, ask, failure } = await connected(protocol, { thinking: "Hm.", calls: [READ] });
    const next = following(await ask());
    const altered = JSON.parse(JSON.stringify(next).replace("Hm.", "Ha."));
    await ask(altered).catch(() => {});
    expect(fake.refused[0]).toMatch(/signature|reasoning_content|encrypted/);
    const unanswered = { messages: [TASK, next.messages[1], { role: "user", text: "Go on." }] };
    expect((await failure(unanswered)).kind).toBe("rejected");
  });

  test("asks the model that a request names, and learns each model's limits apart", async () => {
    const { fake, ask } = await connected(protocol, ({ body, maxOutputTokens }) =>
      body.model === "small" && maxOutputTokens > 1000 ? refusal(400, "max_tokens must be at most 1000") : done(),
    );
    await ask({ model: "small" });
    await ask();
    expect(fake.requests.map(({ body, maxOutputTokens }) => [body.model, maxOutputTokens])).toEqual([
      ["small", 4000],
      ["small", 1000],
      ["fake-model", 4000],
    ]);
  });

  test("asks another model at its own deployment's URL", async () => {
    const endpoint = (url) => ({ url: url.replace("/v1", "/openai/deployments/first") });
    const { fake, ask } = await connected(protocol, done(), { endpoint });
    await ask({ model: "spare" });
    await ask();
    expect(fake.requests.map(({ path }) => path.split("/")[3])).toEqual(["spare", "first"]);
  });

  test("asks for text with no tools and no system text", async () => {
    const { fake, ask } = await connected(protocol, { text: "A plan." });
    expect((await ask({ tools: [], system: "" })).message.text).toBe("A plan.");
    expect(fake.requests[0].body).not.toHaveProperty("tools");
  });

  test("repairs missing and repeated ids, blank text and empty results", async () => {
    const calls = [null, "", "twice", "twice"].map((id) => ({ ...READ, id }));
    const { fake, ask } = await connected(protocol, { text: " \n", calls });
    const first = await ask();
    expect(new Set(first.message.calls.map(({ id }) => id).filter(Boolean)).size).toBe(4);
    await ask(following(first, ""));
    expect(fake.refused).toEqual([]);
  });

  test("marks a turn that was cut off, and can go on from it", async () => {
    const { fake, ask } = await connected(protocol, { truncated: true, calls: [call("file_read", '{"file_pa')] });
    const first = await ask();
    expect(first.truncated).toBe(true);
    await ask(following(first));
    expect(fake.requests[1].text).toContain("file_read {}");
  });

  test("counts cached tokens as input", async () => {
    const usage = { input: 1000, output: 50, cacheRead: 700, cacheWrite: 200 };
    expect((await (await connected(protocol, { ...done(), usage })).ask()).usage).toEqual(usage);
  });

  test.each([null, { input: 0, output: 0 }, { input: -5 }, { output: 1.5 }, { input: 10, cacheRead: 99 }])(
    "discards the impossible usage %j",
    async (usage) => {
      const reply = await (await connected(protocol, { ...done(), usage })).ask();
      expect(reply.message.calls).toHaveLength(1);
      expect(reply.usage).toBeUndefined();
    },
  );

  test.each([{}, { thinking: "Only this." }, { text: "  " }])("charges for the empty turn %j", async (turn) => {
    const { failure } = await connected(protocol, { ...turn, usage: { input: 9, output: 3 } });
    expect(await failure()).toMatchObject({ kind: "empty", facts: { cost: { input: 9, output: 3 } } });
  });

  test("names the option to raise when thinking used up the output", async () => {
    const { failure } = await connected(protocol, { thinking: "Long.", truncated: true });
    expect((await failure()).message).toContain("max-output-tokens");
  });

  test.each(["<html>Sign in</html>", "", "null", "[]", '{"choices":[]}', '{"object":"response"}', '{"content":[{"ty'])(
    "takes a 200 with the body %j for no reply, at an unknown cost",
    async (body) => {
      const { fake, failure } = await connected(protocol, ok(body));
      expect(await failure()).toMatchObject({ kind: "transient", facts: { cost: "unknown" } });
      expect(fake.requests).toHaveLength(1);
    },
  );

  test("sends equal requests as equal bytes", async () => {
    const { fake, ask } = await connected(protocol, done());
    await ask();
    await ask();
    expect(JSON.stringify(fake.requests[1].body)).toBe(JSON.stringify(fake.requests[0].body));
  });

  test("lets the extra body add fields and lower the cap, but not raise it, stream or replace the task", async () => {
    const raising = { max_tokens: 9e4, max_completion_tokens: 9e4, max_output_tokens: 9e4, n: 5, stream: true };
    const extraBody = { ...raising, user: "ci", model: "other", messages: undefined, store: undefined };
    const high = await connected(protocol, done(), { endpoint: { extraBody } });
    await high.ask();
    expect(high.fake.requests[0]).toMatchObject({ maxOutputTokens: 4000, body: { user: "ci", model: "fake-model" } });
    expect(JSON.stringify(high.fake.requests[0].body)).not.toMatch(/90000|"n"|stream/);

    const low = await connected(protocol, done(), { endpoint: { extraBody: { max_tokens: 100 } } });
    await low.ask();
    expect(low.fake.requests[0].maxOutputTokens).toBe(100);
  });

  test("allows a long reply without streaming", async () => {
    const { fake, ask } = await connected(protocol, done());
    await ask({ maxOutputTokens: 64_000 });
    expect(fake.requests[0].maxOutputTokens).toBe(64_000);
  });

  test.each([
    "max_tokens: 4000 > 2048, which is the maximum allowed number of output tokens for fake-model",
    "max_tokens is too large: 4000. This model supports at most 2048 completion tokens, whereas you provided 4000.",
    "Invalid max_tokens value, the valid range of max_tokens is [1, 2048]",
    "`max_tokens` must be less than or equal to `2048`, the maximum value is less than the `context_window`",
  ])("learns the output limit from: %s", async (message) => {
    const { fake, ask } = await connected(protocol, ({ maxOutputTokens }) =>
      maxOutputTokens > 2048 ? refusal(400, message) : done(),
    );
    await ask();
    await ask();
    await ask({ maxOutputTokens: 500 });
    expect(fake.requests.map((request) => request.maxOutputTokens)).toEqual([4000, 2048, 2048, 500]);
  });

  test("stops adapting when nothing helps", async () => {
    const message = "Unknown: max_tokens, max_completion_tokens, cache_control, prompt_cache_key, 'include'";
    const { fake, failure } = await connected(protocol, refusal(400, message));
    expect((await failure()).kind).toBe("rejected");
    expect(fake.requests).toHaveLength(protocol === "anthropic" ? 2 : 3);
  });
});

test.each([
  ["anthropic", "cache_control"],
  ["openai", "prompt_cache_key"],
  ["openai", "max_tokens"],
  ["openai-responses", "prompt_cache_key"],
  ["openai-responses", "include"],
])("%s does without a refused %s, for requests side by side and later", async (protocol, field) => {
  const has = ({ body }) => JSON.stringify(body).includes(`"${field}"`);
  const { fake, ask } = await connected(protocol, (request) =>
    has(request) ? refusal(400, "Unsupported parameter", { param: field }) : done(),
  );
  await Promise.all([ask(), ask(), ask()]);
  await ask();
  expect(fake.requests.filter(has)).toHaveLength(3);
  expect(fake.requests.filter((request) => !has(request)).map((each) => each.maxOutputTokens)).toEqual(
    Array(4).fill(4000),
  );
});

test("Anthropic's cache markers follow the system text, the shared text and the last block", async () => {
  const { fake, ask } = await connected("anthropic", { calls: [READ] });
  await ask(following(await ask()));
  const marked = ({ body }) =>
    [...body.system, ...body.messages.flatMap(({ content }) => content)]
      .filter((block) => block.cache_control)
      .map((block) => block.text ?? block.content);
  expect(fake.requests.map(marked)).toEqual([
    ["You review.", "The change.", "Review a.ts."],
    ["You review.", "The change.", "1 | code"],
  ]);
});

test.each(["openai", "openai-responses"])("the %s cache key follows the tools and system text", async (protocol) => {
  const { fake, ask } = await connected(protocol, done());
  for (const request of [{}, { messages: [{ role: "user", text: "Another." }] }, { system: "Other." }, { tools: [] }]) {
    await ask(request);
  }
  const keys = fake.requests.map(({ body }) => body.prompt_cache_key);
  expect(keys[1]).toBe(keys[0]);
  expect(new Set(keys).size).toBe(3);
});

test.each([
  ["anthropic", { content: [{ type: "text", text: "I can" }], stop_reason: "refusal" }],
  ["openai", { choices: [{ message: { content: null, refusal: "No." }, finish_reason: "stop" }] }],
  ["openai", { choices: [{ message: { content: "I can" }, finish_reason: "content_filter" }] }],
  ["openai-responses", { output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }],
])("%s: a refusal is no answer", async (protocol, body) => {
  const error = await (await connected(protocol, ok(body))).failure();
  expect(error).toMatchObject({ kind: "refused", message: expect.stringMatching(/declined.*llm-model/) });
});

test("a refusal before any output is charged its input, and not the worst case", async () => {
  const body = { content: [], stop_reason: "refusal", usage: { input_tokens: 900, output_tokens: 0 } };
  const error = await (await connected("anthropic", ok(body))).failure();
  expect(error).toMatchObject({ kind: "refused", facts: { cost: { input: 900, output: 0 } } });
});

test("the calls present decide, whatever the finish reason", async () => {
  const choice = (message, finish_reason) => ok({ choices: [{ message, finish_reason }] });
  const tool_calls = [{ id: "a", function: { name: "file_read", arguments: { file_path: "a.ts" } }, signature: "s" }];
  const called = await (await connected("openai", choice({ tool_calls }, "stop"))).ask();
  expect(called.message.calls).toEqual([{ id: "a", name: "file_read", arguments: '{"file_path":"a.ts"}' }]);
  expect(called.message.native.tool_calls[0].signature).toBe("s");

  const silent = await (await connected("openai", choice({ content: "Hi", tool_calls: [] }, "tool_calls"))).ask();
  expect(silent.message).toMatchObject({ text: "Hi", calls: [] });
  expect(silent.message.native).toEqual({ role: "assistant", content: "Hi" });
});

test("calls that Anthropic could not hold to their schema are not to be run", async () => {
  const content = [{ type: "tool_use", id: "a", name: "file_read", input: {} }];
  const { ask } = await connected("anthropic", ok({ content, stop_reason: "schema_enforcement_failed" }));
  expect((await ask()).truncated).toBe(true);
});

test("thinking that a server counts only in the total is output", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 400 };
  const { ask } = await connected("openai", ok({ choices: [{ message: { content: "Hi" } }], usage }));
  expect((await ask()).usage).toMatchObject({ input: 100, output: 300 });
});

test("a failed response is charged what it reports", async () => {
  const error = { code: "server_error", message: "It broke" };
  const body = {
    object: "response",
    status: "failed",
    error,
    output: [],
    usage: { input_tokens: 7, output_tokens: 2 },
  };
  expect(await (await connected("openai-responses", ok(body))).failure()).toMatchObject({
    kind: "transient",
    message: expect.stringContaining("It broke"),
    facts: { cost: { input: 7, output: 2 } },
  });
});
