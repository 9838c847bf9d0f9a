// The real pool, retries and fallback on a fake clock, with tasks that only talk to the model.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { startDeadline } from "../../src/base/deadline.ts";
import { FatalProviderError } from "../../src/base/errors.ts";
import { createBudget } from "../../src/model/budget.ts";
import { ModelError } from "../../src/model/model.ts";
import { runWithFallback } from "../../src/tasks/fallback.ts";
import { createPool } from "../../src/tasks/pool.ts";
import { contextWindows } from "../../src/tasks/window.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const REPLY = { message: { role: "assistant", text: "Done.", calls: [], native: "" }, truncated: false };
const failure = (kind, facts = {}) => new ModelError(kind, `It is ${kind}.`, { cost: "nothing", ...facts });
const busy = (retryAfterMs?) => failure("transient", { providerState: "busy", retryAfterMs });

/**
 * `refuse({ model, now, serving, task, round })` gives the error for a request, or nothing to have it served after
 * `latencyMs`. Each result is told as the model that finished it, or else as its halt's reason.
 */
async function review(
  refuse,
  { files = 20, rounds = 1, latencyMs = 1_000, models = ["a"], timeBudget = 0, ...more } = {},
) {
  const start = performance.now();
  const seen = { requests: [], serving: 0, mostAtOnce: 0, lastMs: 0 };
  async function complete({ model = "a", system: task, messages }, signal) {
    const request = { model, task, round: messages.length, now: performance.now() - start, serving: seen.serving };
    seen.requests.push(request);
    const error = refuse(request);
    if (!error) seen.mostAtOnce = Math.max(seen.mostAtOnce, ++seen.serving);
    await new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      setTimeout(resolve, error ? (error.afterMs ?? 10) : latencyMs);
    });
    if (error) throw error;
    seen.serving--;
    return REPLY;
  }
  const tasks = Array.from({ length: files }, (_, n) => ({
    paths: [],
    estimate: 0,
    minTokens: 0,
    async run({ model, signal }) {
      for (let round = 1; round <= rounds; round++) {
        const messages = Array(round).fill({ role: "user", text: "Go on." });
        await model.complete({ phase: "main", system: `f${n}`, tools: [], messages, maxOutputTokens: 1_000 }, signal);
      }
      return { output: {} };
    },
  }));
  const stop = startDeadline(timeBudget, 0).work;
  const pool = createPool({
    budget: createBudget(0),
    concurrency: 8,
    agentTimeout: 600_000,
    stop,
    progress() {},
    ...more,
  });
  const running = pool
    .run(tasks, { complete }, (task, connection) => runWithFallback(models, task, connection, contextWindows(1e5, 1e3)))
    .finally(() => (seen.lastMs = performance.now() - start));
  await vi.runAllTimersAsync();
  const byTask = await running;
  const results = tasks.map((task) => byTask.get(task));
  const told = results.map(({ halt, model = "a" }) => halt?.reason ?? model);
  return { ...seen, results, told, all: [...new Set(told)] };
}

describe("concurrency", () => {
  test.each([
    [1, undefined],
    [1, 1_000],
    [3, undefined],
    [3, 2_000],
  ])("settles at a provider's limit of %i, with a Retry-After of %s ms", async (limit, retryAfterMs) => {
    const refuse = ({ serving }) => serving >= limit && busy(retryAfterMs);
    const best = await review(refuse, { files: 60, rounds: 2, concurrency: limit });
    const adapted = await review(refuse, { files: 60, rounds: 2 });
    expect(adapted.all).toEqual(["a"]);
    expect(adapted.lastMs / best.lastMs).toBeLessThan(1.2);
  });

  test("is whole from the start where there is no limit", async () => {
    expect(await review(() => false, { files: 24 })).toMatchObject({ mostAtOnce: 8, lastMs: 3_000 });
  });

  test.each([
    ["a limit", ({ serving }) => serving >= 1],
    ["an outage", () => true],
  ])("comes back after %s", async (_, refuses) => {
    const { requests, all } = await review((each) => each.now < 10_000 && refuses(each) && busy(), { files: 400 });
    expect(all).toEqual(["a"]);
    expect(requests.find(({ now, serving }) => now > 10_000 && serving === 7).now).toBeLessThan(26_000);
  });

  test("a wait for other agents' requests is not the agent's time", async () => {
    const { all } = await review(({ serving }) => serving >= 1 && busy(), { rounds: 3, agentTimeout: 6_000 });
    expect(all).toEqual(["a"]);
  });

  test("a limit leaves the riskiest units finished at the deadline, which is not the provider's fault", async () => {
    const { told } = await review(({ serving }) => serving >= 1 && busy(), { rounds: 5, timeBudget: 20_000 });
    expect(told).toEqual([...Array(2).fill("a"), ...Array(18).fill("deadline")]);
  });

  test("a limit is no reason to fall back", async () => {
    const refuse = ({ serving }) => serving >= 1 && busy(1_000);
    expect((await review(refuse, { latencyMs: 20_000, models: ["a", "b"] })).all).toEqual(["a"]);
  });
});

describe("time that runs out", () => {
  const timedOut = () =>
    Object.assign(failure("transient", { cost: "unknown", providerState: "dropped" }), { afterMs: 20_000 });
  const outages = {
    529: () => busy(),
    "Retry-After": () => busy(100_000),
    500: () => failure("transient"),
    timeouts: timedOut,
  };

  describe.each([{ timeBudget: 40_000 }, { agentTimeout: 30_000, files: 8 }])("%j", (limit) => {
    test.each(Object.keys(outages))("in an outage (%s) is the provider's fault, for every file", async (name) => {
      const { all, results } = await review(outages[name], limit);
      expect(all).toEqual(["provider"]);
      expect(results.at(-1).halt.message).toBe(
        "The provider gave nothing but errors until the time ran out. It is transient.",
      );
    });

    test("is the provider's fault if the fallback is down too", async () => {
      expect((await review(() => busy(), { ...limit, models: ["a", "b"] })).all).toEqual(["provider"]);
    });

    test.each([
      ["a stray error before a slow answer", ({ now }) => now === 0 && busy(), ["a"]],
      ["an outage that a slow fallback covers", ({ model }) => model === "a" && busy(), ["a", "b"]],
    ])("after %s is the deadline", async (_, refuse, models) => {
      expect((await review(refuse, { ...limit, models, latencyMs: 100_000 })).all).toEqual(["deadline"]);
    });
  });

  test("in an outage that began halfway is the provider's fault", async () => {
    const { all } = await review(({ now }) => now > 15_000 && busy(), { files: 500, timeBudget: 40_000 });
    expect(all).toEqual(["a", "provider"]);
  });

  test("with errors in its last second is the deadline", async () => {
    const { all } = await review(({ now }) => now >= 31_000 && busy(60_000), { files: 500, timeBudget: 40_000 });
    expect(all).toEqual(["a", "deadline"]);
  });
});

describe("fallback", () => {
  const models = ["a", "b", "c"];

  test.each([
    ["overloaded", () => busy()],
    ["limited for a minute", () => busy(60_000)],
    ["limited for a day", () => busy(86_400_000)],
    ["failing", () => failure("transient")],
    ["gone", () => failure("fatal")],
  ])("a model that is %s costs seconds, and not for each file", async (_, error) => {
    const { all, requests, lastMs } = await review(({ model }) => model === "a" && error(), { files: 80, models });
    expect(all).toEqual(["b"]);
    expect(lastMs).toBeLessThan(16_000);
    expect(requests.filter(({ model }) => model === "a").length).toBeLessThanOrEqual(40);
  });

  test("the first model gets files again once it is back", async () => {
    const { told } = await review(({ model, now }) => model === "a" && now < 20_000 && busy(), { files: 400, models });
    expect([told[0], told.at(-1)]).toEqual(["b", "a"]);
  });

  test("a conversation under way sits out a short outage", async () => {
    const refuse = ({ model, now }) => model === "a" && now > 500 && now < 12_000 && busy();
    expect((await review(refuse, { files: 8, rounds: 3, models })).all).toEqual(["a"]);
  });

  test("a refusal moves only its own file, as far down the list as it takes", async () => {
    const refuse = ({ model, task }) => task === "f1" && model !== "c" && failure("refused");
    expect((await review(refuse, { files: 10, models, concurrency: 1 })).told).toEqual([
      "a",
      "c",
      ...Array(8).fill("a"),
    ]);
  });

  test("a fallback has an agent's whole time", async () => {
    const refuse = ({ model, round }) => model === "a" && round === 5 && failure("refused");
    expect((await review(refuse, { rounds: 5, models, agentTimeout: 6_000 })).all).toEqual(["b"]);
  });

  test("fallbacks that are gone lose nothing that the first model would have reviewed", async () => {
    const outage = await review(({ model, now }) => (model === "a" ? now < 60_000 && busy() : failure("fatal")), {
      models,
    });
    expect(outage.all).toEqual(["a"]);
    const refuse = ({ model, task }) => (model === "a" ? task === "f0" && failure("refused") : failure("fatal"));
    const { all, results } = await review(refuse, { models });
    expect(all).toEqual(["model", "a"]);
    expect(results[0].halt.message).toBe("a: It is refused. b: It is fatal. c: It is fatal.");
  });

  test("the run stops when no model can answer", async () => {
    const { results, requests } = await review(() => failure("fatal"), { files: 100, models });
    expect(results.every(({ halt }) => halt instanceof FatalProviderError)).toBe(true);
    expect(requests.length).toBeLessThanOrEqual(24);
  });

  test("an outage of every model ends in about two minutes", async () => {
    const { all, lastMs } = await review(() => busy(), { files: 100, models });
    expect(all).toEqual(["provider"]);
    expect(lastMs).toBeLessThan(135_000);
  });
});
