// What the installed SDKs' types say that the vendors' services send and accept.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { adapter as chat } from "../../src/model/adapters/openai-chat.ts";
import { workaroundsFor, writeWith } from "../../src/model/compat/workarounds.ts";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { ANTHROPIC, OPENAI } from "../../src/options/endpoint/url.ts";
import { call, done } from "../fakes/model.ts";
import { connected, following, refusal, TASK } from "./connected.ts";

const installed = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), "utf8");
const response = (fields) => ({ status: 200, body: { object: "response", ...fields } });
const CALL = { type: "function_call", call_id: "a", name: "file_read", arguments: "{}" };

test.each([
  [ANTHROPIC.model, "@anthropic-ai/sdk/resources/messages/messages.d.ts", "Model"],
  [OPENAI.model, "openai/resources/shared.d.ts", "ChatModel"],
])("the default model %s is one that its SDK lists", (model, file, type) => {
  const [union] = new RegExp(`export type ${type} = [^;]+`).exec(installed(file));
  expect(union).toContain(`'${model}'`);
});

test("Anthropic's default model is not deprecated", () => {
  expect(installed("@anthropic-ai/sdk/internal/data/deprecated-models.js")).not.toContain(`'${ANTHROPIC.model}'`);
});

test.each([
  [{ category: "cyber" }, 'declined to answer, under its "cyber" policy.'],
  [{ category: null }, "declined to answer."],
  [null, "declined to answer."],
])("a refusal with the details %j says: %s", async (stop_details, words) => {
  const body = { content: [], stop_reason: "refusal", stop_details };
  expect((await (await connected("anthropic", { status: 200, body })).failure()).message).toContain(words);
});

test.each([
  ["server_error", "transient"],
  ["rate_limit_exceeded", "transient"],
  ["invalid_prompt", "refused"],
  ["bio_policy", "refused"],
  ["misalignment_policy_violation", "refused"],
  ["data_residency_mismatch", "fatal"],
])("a response that failed with %s is %s, and charged", async (code, kind) => {
  const usage = { input_tokens: 7, output_tokens: 2 };
  const failed = response({ status: "failed", error: { code, message: "No" }, output: null, usage });
  const error = await (await connected("openai-responses", failed)).failure();
  expect(error).toMatchObject({ kind, facts: { cost: { input: 7, output: 2 } } });
});

test("a message without content does not hide the call beside it", async () => {
  const { ask } = await connected("openai-responses", response({ output: [{ type: "message", content: null }, CALL] }));
  expect((await ask()).message.calls).toMatchObject([{ name: "file_read" }]);
});

test("a call that is marked incomplete is not to be run", async () => {
  const answer = response({ status: "completed", output: [{ ...CALL, status: "incomplete" }] });
  expect(await (await connected("openai-responses", answer)).ask()).toMatchObject({ truncated: true });
});

test.each([
  [500, "false", "rejected"],
  [400, "true", "transient"],
  [529, "false", "transient"],
  [401, "true", "fatal"],
])("a %i with x-should-retry: %s is %s", async (status, advice, kind) => {
  const answer = { ...refusal(status, "No"), headers: { "x-should-retry": advice } };
  expect(await (await connected("anthropic", answer)).failure()).toMatchObject({ kind });
});

test.each(["anthropic-version", "anthropic-workspace-id"])("an error about %s stops the run", async (header) => {
  const error = await (await connected("anthropic", refusal(400, `${header}: not valid`))).failure();
  expect(error).toMatchObject({ kind: "fatal", message: expect.stringContaining(`${header} in llm-extra-headers`) });
});

test.each(PROTOCOLS)("%s sends the user's fields about tools only with tools", async (protocol) => {
  const extraBody = { parallel_tool_calls: false, service_tier: "auto" };
  const { fake, ask } = await connected(protocol, done(), { endpoint: { extraBody } });
  await ask();
  await ask({ tools: [] });
  expect(fake.requests.map(({ body }) => [body.parallel_tool_calls, body.service_tier])).toEqual([
    [false, "auto"],
    [undefined, "auto"],
  ]);
});

test.each([
  ["api.openai.com", "max_completion_tokens", "max_tokens"],
  ["name.openai.azure.com", "max_completion_tokens", "max_tokens"],
  ["gateway.test", "max_tokens", "max_completion_tokens"],
])("%s gets %s, and %s once it has refused that", (host, first, second) => {
  function capsSent(workarounds) {
    const request = { tools: [], system: "", messages: [], maxOutputTokens: 9 };
    const settings = { url: new URL(`https://${host}`), model: "m" };
    const body = writeWith(new Set(workarounds), request, (each) => chat.writeRequest(each, settings));
    return Object.keys(body).filter((name) => name.startsWith("max_") && body[name]);
  }
  const details = `Unrecognized request argument supplied: ${first}`;
  expect([capsSent([]), capsSent(workaroundsFor({ message: details, details }, "openai"))]).toEqual([
    [first],
    [second],
  ]);
});

describe("OpenAI's cache breakpoint", () => {
  const parts = (type) => [
    { type, text: TASK.shared, prompt_cache_breakpoint: { mode: "explicit" } },
    { type, text: TASK.text },
  ];

  test("ends the shared text, over Responses", async () => {
    const { fake, ask } = await connected("openai-responses", done());
    await ask();
    expect(fake.requests[0].body.input).toEqual([{ role: "user", content: parts("input_text") }]);
  });

  test.each([
    ["api.openai.com", parts("text")],
    ["gateway.test", `${TASK.shared}\n\n${TASK.text}`],
  ])("over Chat Completions, is for the vendor alone: %s", (host, content) => {
    const request = { tools: [], system: "", messages: [TASK], maxOutputTokens: 9 };
    const { messages } = chat.writeRequest(request, { url: new URL(`https://${host}`), model: "m" });
    expect(messages).toEqual([{ role: "user", content }]);
  });
});

describe("thinking from before the history was edited", () => {
  /** Three rounds, with the task edited after the first. Gives the thoughts that the last request took back. */
  async function thoughtsSent(model) {
    const script = ({ round }) => ({ thinking: `Thought ${round}.`, calls: [call("file_read")] });
    const { fake, ask } = await connected("anthropic", script, { endpoint: { model } });
    const first = following(await ask()).messages.slice(1);
    const edited = { messages: [{ ...TASK, text: "A summary." }, ...first], staleTurns: 1 };
    const second = following(await ask(edited)).messages.slice(1);
    await ask({ ...edited, messages: [...edited.messages, ...second] });
    return [fake.requests.at(-1).text.match(/Thought \d/g), fake.refused.length];
  }

  test("is left out once a model has refused it, and later thinking is kept", async () => {
    expect(await thoughtsSent(ANTHROPIC.model)).toEqual([["Thought 2"], 1]);
  });

  test("goes back to an older model, which wants it", async () => {
    expect(await thoughtsSent("claude-sonnet-4-5")).toEqual([["Thought 1", "Thought 2"], 0]);
  });
});

describe("a refused field of llm-extra-body", () => {
  test.each([
    ["anthropic", { user: "ci", thinking: { type: "disabled" } }, "thinking"],
    ...PROTOCOLS.map((protocol) => [protocol, { service_tier: "auto", temperature: 0 }, "temperature"]),
  ])("stops the run, and is named: %s, %j", async (protocol, extraBody, key) => {
    const { fake, failure } = await connected(protocol, done(), { endpoint: { extraBody } });
    const message = expect.stringContaining(`Remove "${key}" from llm-extra-body`);
    expect(await failure()).toMatchObject({ kind: "fatal", message });
    expect(fake.requests).toHaveLength(1);
  });

  test("fails only its request if another has passed, or if the model is a fallback", async () => {
    const tooLow = refusal(400, "`max_tokens` must be greater than `budgetTokens`");
    const endpoint = { extraBody: { thinking: { type: "enabled", budget_tokens: 2000 } } };
    const script = ({ maxOutputTokens }) => (maxOutputTokens > 2000 ? done() : tooLow);
    const { ask, failure } = await connected("anthropic", script, { endpoint });
    const rejected = { kind: "rejected", message: expect.stringContaining("llm-extra-body") };
    expect(await failure({ maxOutputTokens: 1500, model: "other" })).toMatchObject(rejected);
    await ask();
    expect(await failure({ maxOutputTokens: 1500 })).toMatchObject(rejected);
  });
});
