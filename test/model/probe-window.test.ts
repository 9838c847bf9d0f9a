import { describe, expect, test } from "vitest";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { probeWindow } from "../../src/model/probe-window.ts";
import { connected, refusal } from "./connected.ts";

const OK = { text: "OK" };

async function probed(script, { protocol = "openai", maxPrompt = 200_000, ...options } = {}) {
  const { fake, model } = await connected(protocol, script, options);
  return { ...(await probeWindow(model, 200_000, maxPrompt, new AbortController().signal)), billed: fake.billed() };
}

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("a smaller window is found for no more than it holds", async () => {
    const tokens = protocol === "openai-responses" ? 25_000 : 32_768;
    const found = await probed(OK, { protocol, contextWindow: 32_768 });
    expect(found).toMatchObject({ outcome: "smaller", tokens, cuts: false });
    expect(found.billed).toBeLessThanOrEqual(protocol === "openai-responses" ? tokens : 0);
  });

  test("a window of just that size holds", async () => {
    expect(await probed(OK, { protocol, contextWindow: 200_000 })).toMatchObject({ outcome: "holds", tokens: 200_000 });
  });
});

test.each([4098, 131_072])("a server that reads %i tokens and says nothing is found", async (input) => {
  const found = await probed(({ inputTokens }) => ({ ...OK, usage: { input: Math.min(input, inputTokens) } }));
  expect(found).toMatchObject({ outcome: "smaller", tokens: input, cuts: true });
});

test("a server that checks only the prompt names its window then", async () => {
  const tooLong = refusal(400, "the request exceeds the available context size", { n_ctx: 8192 });
  expect(await probed(({ inputTokens }) => (inputTokens > 8192 ? tooLong : OK))).toMatchObject({ tokens: 8192 });
});

test("the longest prompt bounds the cost, and what is claimed", async () => {
  const found = await probed({ thinking: "Hm.", truncated: true }, { maxPrompt: 12_000 });
  expect(found).toMatchObject({ outcome: "holds", tokens: 12_000 });
  expect(found.billed).toBeLessThan(12_000);
});

test.each([{ ...OK, usage: null }, { ...OK, usage: { input: 100 } }, refusal(429, "Slow down")])(
  "nothing is claimed from %j",
  async (answer) => {
    expect((await probed(answer)).outcome).toBe("unknown");
  },
);
