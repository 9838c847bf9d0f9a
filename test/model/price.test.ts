import { describe, expect, test } from "vitest";
import { costOfCalls } from "../../src/model/price.ts";
import { listPrice } from "../../src/model/price-table.ts";
import { ANTHROPIC, OPENAI } from "../../src/options/endpoint/url.ts";

const NOON = new Date("2026-12-01T12:00:00Z");
const GATEWAY = "http://localhost:4000/v1/chat/completions";
const MANTLE = "https://bedrock-mantle.us-east-1.api.aws/anthropic/v1/messages";
const OPENROUTER = "https://openrouter.ai/api/v1/chat/completions";
const priceOf = (model, url, extraBody = {}) => listPrice({ model, url, extraBody }, NOON);
const figures = (rates) => rates && [rates.input, rates.output, rates.cached, rates.written];

describe("the list price", () => {
  const SONNET = [2, 10, 0.1, 2.5];
  const REGIONAL_SONNET = [2.2, 11, 0.11, 2.75];
  const TERRA = [1, 5, 0.05, 1.25];

  test.each([
    [ANTHROPIC.model, `${ANTHROPIC.origin}/v1/messages`, SONNET],
    [OPENAI.model, `${OPENAI.origin}/v1/responses`, TERRA],
    ["claude-opus-5-6", undefined, [4, 20, 0.2, 5]],
    ["gpt-6.2-sol", undefined, [2, 10, 0.1, 2.5]],
    ["gpt-6.2-astra", undefined, [8, 40, 0.4, 10]],
    ["anthropic.claude-sonnet-5-6", MANTLE, REGIONAL_SONNET],
    ["global.anthropic.claude-sonnet-5-6", MANTLE, SONNET],
    ["eu.anthropic.claude-sonnet-4-5-20250929-v1:0", GATEWAY, [3.3, 16.5, 0.33, 4.125]],
    ["bedrock/us.anthropic.claude-sonnet-5-6", GATEWAY, REGIONAL_SONNET],
    ["arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-5-6", GATEWAY, REGIONAL_SONNET],
    ["claude-sonnet-5-6", "https://aiplatform.googleapis.com/v1", SONNET],
    ["claude-haiku-4-5@20251001", "https://aiplatform.googleapis.com/v1", [1, 5, 0.1, 1.25]],
    ["vertex_ai/claude-sonnet-5-6", GATEWAY, SONNET],
    ["claude-sonnet-5-6", "https://corp.services.ai.azure.com/anthropic/v1/messages", SONNET],
    ["gpt-6.1-terra", "https://corp.openai.azure.com/openai/v1/responses", TERRA],
    ["anthropic/claude-sonnet-5.6", OPENROUTER, SONNET],
    ["openai/gpt-6.1-terra", OPENROUTER, TERRA],
    ["openrouter/anthropic/claude-sonnet-5.5", GATEWAY, SONNET],
    ["Claude-Sonnet-5-6", GATEWAY, SONNET],
    ["gpt-4o-2024-08-06", GATEWAY, [2.5, 10, 1.25, undefined]],
    ["deepseek-v4-pro", "https://api.deepseek.com/chat/completions", [0.66, 1.98, 0.022, undefined]],
  ])("of %s at %s", (model, url, expected) => {
    expect(figures(priceOf(model, url))).toEqual(expected);
  });

  test.each([
    "my-deployment",
    "claude-sonnet-9",
    "deepseek-r1:14b",
    "deepseek-v4-pro",
    "openai/gpt-oss-120b",
    "mistral-small",
    "constructor",
    "",
  ])("of %j on the user's own server is unknown", (model) => {
    expect(priceOf(model, GATEWAY)).toBeUndefined();
  });

  test.each([
    ["vertex", "global", "claude-sonnet-5-6", SONNET],
    ["vertex", "eu", "claude-sonnet-5-6", REGIONAL_SONNET],
    ["vertex", "us-east5", "claude-haiku-4-5@20251001", [1.1, 5.5, 0.11, 1.375]],
    ["vertex", "us-east5", "claude-opus-4-1@20250805", [15, 75, 1.5, 18.75]],
    ["bedrock", "us-east-1", "anthropic.claude-haiku-4-5", [1.1, 5.5, 0.11, 1.375]],
    ["bedrock", "us-east-1", "anthropic.claude-sonnet-5-6", REGIONAL_SONNET],
    ["bedrock", "us-east-1", "global.anthropic.claude-sonnet-5-6", SONNET],
    ["bedrock", "us-east-1", "us.anthropic.claude-sonnet-4-20250514-v1:0", [3, 15, 0.3, 3.75]],
  ])("on %s in %s has any regional surcharge of %s", (name, region, model, expected) => {
    const price = listPrice({ model, cloud: { name, region }, extraBody: {} }, NOON);
    expect(figures(price)).toEqual(expected.map((rate) => expect.closeTo(rate, 6)));
  });

  test("is the cloud's behind a private URL", () => {
    const endpoint = { model: "claude-sonnet-5-6", url: GATEWAY, cloud: { name: "bedrock" }, extraBody: {} };
    expect(figures(listPrice(endpoint, NOON))).toEqual(REGIONAL_SONNET);
  });

  test("follows the service tier, and is unknown under a surcharge that the table lacks", () => {
    expect(priceOf("gpt-6.1-terra", GATEWAY, { service_tier: "flex" }).output).toBe(2.5);
    expect(priceOf("gpt-6.1-terra", GATEWAY, { service_tier: "priority" }).output).toBe(10);
    expect(priceOf("claude-opus-5-5", GATEWAY, { service_tier: "priority" })).toBeUndefined();
    expect(priceOf("claude-opus-5-5", GATEWAY, { speed: "fast" })).toBeUndefined();
    expect(priceOf("claude-opus-5-5", GATEWAY, { inference_geo: "us" })).toBeUndefined();
  });
});

describe("the cost of calls", () => {
  const call = (input, output, more = {}) => ({
    usage: { input, output, cacheRead: 0, cacheWrite: 0, ...more },
    reported: true,
  });
  const cost = (...calls) => costOfCalls(calls, (model = "gpt-6.1-terra") => priceOf(model, GATEWAY))?.amount;

  test("prices cache reads and writes apart", () => {
    expect(cost(call(100_000, 10_000, { cacheRead: 60_000, cacheWrite: 30_000 }))).toBe(0.1005);
  });

  test("takes the long-context tier from each call's input, not from the sum", () => {
    expect(cost(call(272_000, 20_000))).toBe(0.372);
    expect(cost(call(300_000, 20_000))).toBe(0.75);
    expect(cost(call(150_000, 10_000), call(150_000, 10_000))).toBe(0.4);
  });

  test("counts the most for a call whose usage was never reported", () => {
    expect(cost({ ...call(100_000, 10_000), reported: false })).toBe(0.175);
  });

  test("prices each by its model, and is unknown once a model with no price has spent anything", () => {
    expect(cost(call(1_000, 0), { ...call(1_000, 0), model: "claude-opus-5-6" })).toBe(0.005);
    expect(cost(call(1_000, 0), { ...call(0, 0), model: "other" })).toBe(0.001);
    expect(cost(call(1_000, 0), { ...call(1, 0), model: "other" })).toBeUndefined();
  });
});
