// What the installed SDKs' types say that the vendors' services send and accept.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { adapter as chat } from "../../src/model/adapters/openai-chat.ts";
import { limitsNamedIn } from "../../src/model/connect.ts";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { ANTHROPIC, OPENAI } from "../../src/options/endpoint/url.ts";
import { done } from "../fakes/model.ts";
import { connected, refusal } from "./connected.ts";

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
  function capsSent(refused) {
    const request = { tools: [], system: "", messages: [], maxOutputTokens: 9 };
    const body = chat.writeRequest(request, { url: new URL(`https://${host}`), model: "m", refused });
    return Object.keys(body).filter((name) => name.startsWith("max_"));
  }
  const capabilities = { refused: new Set(), outputLimit: 9 };
  const limits = limitsNamedIn(
    { status: 400, details: `Unrecognized request argument supplied: ${first}` },
    capabilities,
    chat,
  );
  expect([capsSent(capabilities.refused), capsSent(limits.refused)]).toEqual([[first], [second]]);
});
