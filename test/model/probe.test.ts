import { describe, expect, test } from "vitest";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { probe } from "../../src/model/probe.ts";
import { done } from "../fakes/model.ts";
import { connected } from "./connected.ts";

const { signal } = new AbortController();

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("makes a round trip with any tool call, and adds up its usage", async () => {
    const { fake, model } = await connected(protocol, ({ round }) =>
      round === 1 ? { ...done(), thinking: "Hm." } : { text: "It works." },
    );
    const { usage } = await probe(model, signal);
    expect(fake.requests.map(({ tools }) => tools)).toEqual([["file_read"], ["file_read"]]);
    expect(fake.requests[1].last).toContain("The connection works.");
    expect(usage.input + usage.output).toBe(fake.billed());
  });

  test("says so when the model calls no tool", async () => {
    const { model } = await connected(protocol, { text: "I cannot read files." });
    await expect(probe(model, signal)).rejects.toThrow(/without calling the tool/);
  });
});

test("gives no usage where the provider gives none", async () => {
  const { model } = await connected("openai", { ...done(), usage: null });
  expect((await probe(model, signal)).usage).toBeUndefined();
});
