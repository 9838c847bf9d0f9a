import { describe, expect, test } from "vitest";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { probe } from "../../src/model/probe.ts";
import { call, done } from "../fakes/model.ts";
import { connected, refusal } from "./connected.ts";

const { signal } = new AbortController();

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("makes a round trip with any tool call, and adds up its usage", async () => {
    const { fake, model } = await connected(protocol, ({ round }) =>
      round === 1 ? { ...done(), thinking: "Hm." } : { text: "It works." },
    );
    const { usage } = await probe(model, signal);
    expect(fake.requests).toHaveLength(2);
    expect(fake.requests[1].last).toContain("The connection works.");
    expect(usage.input + usage.output).toBe(fake.billed());
  });

  test("says so when the model calls no tool", async () => {
    const { model } = await connected(protocol, { text: "I cannot read files." });
    await expect(probe(model, signal)).rejects.toThrow(/without calling the tool/);
  });
});

const IN_TEXT = { text: '<tool_call>{"name": "note", "arguments": {}}</tool_call>' };

test.each([
  ["left in the text", IN_TEXT],
  ["bare JSON", { text: '{"name": "note", "arguments": {}}' }],
  ["given broken arguments", { calls: [call("note", '{"notes": [{"quote": "a"b"}]}')] }],
  ["a server's error", refusal(500, "error parsing tool call: raw='{'")],
])("says what to set when the harder call is always %s", async (_, answer) => {
  const { model } = await connected("openai", ({ round }) => (round === 1 ? done() : answer));
  await expect(probe(model, signal)).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("--tool-call-parser"),
  });
});

test("one bad sample is no fault", async () => {
  const answers = [IN_TEXT];
  const { fake, model } = await connected("openai", () => answers.pop() ?? done());
  await probe(model, signal);
  expect(fake.requests.map(({ round }) => round)).toEqual([1, 1, 2]);
});

test("gives no usage where the provider gives none", async () => {
  const { model } = await connected("openai", { ...done(), usage: null });
  expect((await probe(model, signal)).usage).toBeUndefined();
});
