import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Halt } from "../../src/base/errors.ts";
import { ModelError } from "../../src/model/model.ts";
import { createRetries } from "../../src/model/retry.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const REPLY = { message: { text: "Done." } };
const transient = (facts = {}) => new ModelError("transient", "It failed.", { cost: "nothing", ...facts });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const inTurn =
  (...outcomes) =>
  () =>
    outcomes.shift() ?? REPLY;

/** `ask(script)` is one request to a model whose attempts return or throw what `script` gives. Times start at 0. */
function pool() {
  const notices = [];
  const retries = createRetries((message) => notices.push(message));
  const start = performance.now();
  const now = () => performance.now() - start;

  async function ask(script, signal = new AbortController().signal) {
    const attempts = [];
    async function complete() {
      attempts.push(now());
      const outcome = await script();
      if (outcome instanceof Error) throw outcome;
      return outcome;
    }
    const outcome = await retries
      .wrap({ complete })
      .complete({}, signal)
      .catch((error) => error);
    return { outcome, attempts, ended: now() };
  }

  async function review(files, script, concurrency = 8) {
    const results = [];
    let next = 0;
    const work = async () => {
      for (let file = next++; file < files; file = next++) results[file] = await ask(() => script(file));
    };
    await finish(...Array.from({ length: concurrency }, work));
    return results;
  }
  return { notices, now, ask, review };
}

async function finish(...pending) {
  await vi.runAllTimersAsync();
  return Promise.all(pending);
}

test("backs off, says so, and succeeds", async () => {
  const { ask, notices } = pool();
  const [{ outcome, attempts }] = await finish(ask(inTurn(transient(), transient())));
  expect(outcome).toBe(REPLY);
  expect(attempts[1]).toBeGreaterThanOrEqual(375);
  expect(attempts[2] - attempts[1]).toBeGreaterThanOrEqual(750);
  expect(notices[0]).toBe("It failed. Trying again in 1s.");
});

test("Retry-After holds the whole pool, with one notice", async () => {
  const { ask, notices } = pool();
  const limited = () => ask(inTurn(transient({ providerState: "busy", retryAfterMs: 30_000 })));
  const later = pause(10).then(() => ask(inTurn()));
  const results = await finish(limited(), limited(), later);
  expect(results.map(({ attempts }) => attempts)).toEqual([[0, 30_000], [0, 30_000], [30_000]]);
  expect(notices).toEqual(["It failed. All requests wait 30s."]);
});

test.each([
  ["busy", true],
  ["dropped", true],
  [undefined, false],
])("providerState %s with no Retry-After holds the others: %s", async (providerState, held) => {
  const { ask } = pool();
  const later = pause(10).then(() => ask(inTurn()));
  const [, other] = await finish(ask(inTurn(transient({ providerState }))), later);
  expect(other.attempts[0] > 10).toBe(held);
});

test("a wait ends with the signal's reason, and leaves no timer", async () => {
  const controller = new AbortController();
  const halt = new Halt("deadline", "Time is up.");
  const waiting = pool().ask(() => transient({ retryAfterMs: 60_000 }), controller.signal);
  await vi.advanceTimersByTimeAsync(5000);
  controller.abort(halt);
  expect(await waiting).toEqual({ outcome: halt, attempts: [0], ended: 5000 });
  expect(vi.getTimerCount()).toBe(0);
});

test.each([1, 8])("a request that always fails costs only its own file, at concurrency %i", async (concurrency) => {
  const error = transient();
  const bad = [0, 10, 19];
  const results = await pool().review(
    20,
    (file) => pause(50).then(() => (bad.includes(file) ? error : REPLY)),
    concurrency,
  );
  expect(results.map(({ outcome }) => outcome)).toEqual(results.map((_, file) => (bad.includes(file) ? error : REPLY)));
  for (const { attempts, ended } of bad.map((file) => results[file])) {
    expect(attempts).toHaveLength(4);
    expect(ended - attempts[0]).toBeLessThan(4000);
  }
});

test.each([undefined, "busy", "unreachable"])("an outage of a minute (%s) loses no file", async (providerState) => {
  const { review, now } = pool();
  const down = () => now() > 150 && now() < 60_000;
  const results = await review(40, () => pause(100).then(() => (down() ? transient({ providerState }) : REPLY)));
  expect(results.filter(({ outcome }) => outcome !== REPLY)).toEqual([]);
  expect(now()).toBeGreaterThan(60_000);
});

test.each([{}, { providerState: "busy" }, { retryAfterMs: 60_000 }, { providerState: "dropped", cost: "unknown" }])(
  "two minutes of nothing but %j end a run of 2,000 files",
  async (facts) => {
    const results = await pool().review(2000, () => transient(facts));
    expect(results.at(-1)).toMatchObject({ outcome: { reason: "provider" }, attempts: [] });
    expect(results.at(-1).outcome.message).toBe("The provider gave nothing but errors for 120s. It failed.");
    expect(Math.max(...results.map(({ ended }) => ended))).toBeLessThan(120_100);
  },
);

test("attempts that may be charged are few, even in an outage", async () => {
  const results = await pool().review(8, () => transient({ cost: "unknown" }));
  expect(results.map(({ attempts }) => attempts.length)).toEqual(Array(8).fill(4));
});

test.each([1, 2000])("an endpoint that was never reached is given up in seconds, with %i files", async (files) => {
  const last = (await pool().review(files, () => transient({ providerState: "unreachable" }))).at(-1);
  expect(last.outcome).toBeInstanceOf(Halt);
  expect(last.ended).toBeLessThan(5100);
});

test("a wait longer than the patience stops the run at once", async () => {
  const [{ outcome, ended }] = await finish(pool().ask(() => transient({ retryAfterMs: 3_600_000 })));
  expect(outcome).toMatchObject({ reason: "provider", message: expect.stringContaining("3600s") });
  expect(ended).toBe(0);
});

test("a slow model with two stray errors is no outage", async () => {
  const { ask } = pool();
  const slow = () => pause(360_000).then(() => REPLY);
  const attempts = [() => transient(), slow];
  const late = pause(200_000).then(() => ask(inTurn(transient())));
  const results = await finish(
    ask(() => attempts.shift()()),
    late,
  );
  expect(results.map(({ outcome }) => outcome)).toEqual([REPLY, REPLY]);
});

test("an empty reply is retried twice", async () => {
  const empty = new ModelError("empty", "Nothing.", { cost: "unknown" });
  const { ask } = pool();
  expect((await ask(inTurn(empty, empty))).outcome).toBe(REPLY);
  expect(await ask(() => empty)).toMatchObject({ outcome: empty, attempts: [0, 0, 0] });
});

test.each([
  ...["refused", "overflow", "rejected", "fatal"].map((kind) => new ModelError(kind, kind, { cost: "nothing" })),
  new Halt("budget", "Spent."),
])("%s passes through", async (error) => {
  const { outcome, attempts } = await pool().ask(() => error);
  expect(outcome).toBe(error);
  expect(attempts).toHaveLength(1);
});
