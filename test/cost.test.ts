import { expect, test } from "vitest";
import { parseLog } from "../src/audit/read-log.ts";
import { UsageError } from "../src/base/errors.ts";
import { parseArgs } from "../src/options/args.ts";
import { describeCost } from "../src/report/cost.ts";
import { writeFolder } from "../src/report/folder.ts";
import { findPrices } from "../src/review/spending.ts";
import { openMerge } from "../src/shard/merge.ts";
import { record, replayIn } from "./audit/recorded.ts";
import { done } from "./fakes/model.ts";
import { createChange, tempDir } from "./support/repo.ts";
import { reviewWith, smallFiles } from "./support/reviewing.ts";

const SONNET = { "llm-model": "claude-sonnet-5-6" };
const oneFile = () => createChange({}, { "a.ts": "a();\n" });
const script = () => ({ ...done(), usage: { input: 1_000, cacheRead: 600, cacheWrite: 300, output: 100 } });
const summaryWith = async (options) =>
  (await reviewWith(oneFile(), script, { options, protocol: "anthropic" })).result.summary;

test("a known model has an estimated cost in dollars, with no set-up", async () => {
  const summary = await summaryWith(SONNET);
  expect(summary).toMatchObject({ cost: 0.00201, cost_currency: "USD", cost_estimated: true });
  expect(describeCost(summary)).toBe("estimated cost $0.0020");
});

test.each([
  ["20,100,2", 0.0192],
  ["20,100,2,25", 0.0207],
  ["1,1; claude-sonnet-5-6=20,100,2,25", 0.0207],
])("llm-price %s replaces the list price, in a currency of its own", async (price, cost) => {
  const summary = await summaryWith({ ...SONNET, "llm-price": price });
  expect([summary.cost, summary.cost_currency, summary.cost_estimated]).toEqual([cost, undefined, undefined]);
});

test("an unknown model has no cost, and the reports say how to get one", async () => {
  const summary = await summaryWith({});
  expect(summary.cost).toBeUndefined();
  expect(describeCost(summary)).toContain("llm-price");
});

test("cost-budget with no price is a usage error, before any request", async () => {
  const wrap = () => ({ complete: () => expect.unreachable() });
  const error = await reviewWith(oneFile(), script, { options: { "cost-budget": 1 }, wrap }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(/price of fake-model.*llm-price/);
});

test("with cost-budget, a fallback model needs a price too", async () => {
  const options = { ...SONNET, "llm-fallback-model": "claude-opus-5-6, spare", "cost-budget": 1 };
  await expect(summaryWith(options)).rejects.toThrow(/price of spare.*spare=2,10/);
});

test("a fallback model has its named price, or else its list price, or else the unnamed one", async () => {
  const fallbacks = ["gpt-6.1-terra", "claude-opus-5-6", "spare"];
  const options = { "llm-price": "7,7; gpt-6.1-terra=9,9", "llm-fallback-model": fallbacks.join() };
  const args = parseArgs("cli", (name) => options[name], {});
  const priceOf = await findPrices(args, { model: "claude-sonnet-5-6", extraBody: {} });
  expect([undefined, ...fallbacks].map((model) => priceOf(model).input)).toEqual([7, 9, 4, 7]);
});

test("cost-budget ends a review within it, and says which budget ran out", async () => {
  const options = { ...SONNET, "cost-budget": "$0.10", grouping: "none" };
  const repo = createChange({}, smallFiles(20));
  const costly = () => ({ ...done(), usage: { input: 2_000, output: 1_000 } });
  const run = await record(repo, costly, { options });
  const { summary, manifest, files, ...result } = run.result;

  expect(result).toMatchObject({ status: "partial", reason: "budget" });
  expect(summary.files_reviewed).toBeGreaterThan(3);
  expect(summary.cost).toBeCloseTo(run.model.requests.length * 0.014, 6);
  expect(summary.cost).toBeLessThanOrEqual(manifest.cost_budget);
  expect(manifest.cost_budget).toBe(0.1);
  const details = new Set(files.flatMap(({ detail }) => detail ?? []));
  expect([...details]).toEqual([expect.stringContaining("Raise cost-budget")]);
  expect(JSON.stringify((await replayIn(repo, run.log)).review)).toBe(JSON.stringify(run.result));
});

test("a replay keeps the recorded cost when the list price has changed", async () => {
  const repo = oneFile();
  const { text, result } = await record(repo, script, { options: SONNET, protocol: "anthropic" });
  const atOldPrice = (json) => json.replace('"cost":0.00201,', '"cost":0.5,');
  const { review } = await replayIn(repo, parseLog(atOldPrice(text), "log"));
  expect(review.summary.cost).toBe(0.5);
  expect(JSON.stringify(review)).toBe(atOldPrice(JSON.stringify(result)));
});

test("a merge adds up the shards' costs and budgets, unless it has a price of its own", async () => {
  const repo = createChange({}, smallFiles(4));
  const shards = await Promise.all(
    [1, 2, 3].map(async (index) => {
      const options = { ...SONNET, "cost-budget": 1.1, grouping: "none", shard: `${index}/3` };
      const [dir, { result }] = [tempDir(), await reviewWith(repo, script, { options })];
      writeFolder(dir, result, {});
      return { dir, cost: result.summary.cost };
    }),
  );
  const dirs = shards.map(({ dir }) => dir);
  const merge = (options) =>
    openMerge(
      dirs,
      parseArgs("cli", (name) => options[name], {}),
      undefined,
    ).review();

  const { summary, manifest } = merge({});
  expect(shards.every(({ cost }) => cost > 0)).toBe(true);
  expect(summary.cost).toBeCloseTo(shards[0].cost + shards[1].cost + shards[2].cost, 9);
  expect([summary.cost_estimated, manifest.cost_budget]).toEqual([true, 3.3]);
  const repriced = merge({ "llm-price": "1,1" }).summary;
  expect([repriced.cost, repriced.cost_estimated]).toEqual([summary.total_tokens / 1e6, undefined]);
});
