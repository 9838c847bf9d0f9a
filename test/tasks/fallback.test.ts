import { expect, test } from "vitest";
import { startDeadline } from "../../src/base/deadline.ts";
import { parseArgs } from "../../src/options/args.ts";
import { writeFolder } from "../../src/report/folder.ts";
import { gate } from "../../src/result/gate.ts";
import { openMerge } from "../../src/shard/merge.ts";
import { record, replayIn, stored } from "../audit/recorded.ts";
import { call, comment, done } from "../fakes/model.ts";
import { createChange, tempDir } from "../support/repo.ts";
import { keepAll, reviewWith, smallFiles } from "../support/reviewing.ts";

const FIRST = "fake-model";
const options = { "llm-fallback-model": "spare", grouping: "none" };
const error = (status, message, code?) => ({ status, body: { error: { message, code } } });
const REFUSED = error(400, "Flagged.", "content_filter");
const OVERLOADED = error(529, "Overloaded");
const GONE = error(404, "The model does not exist", "model_not_found");
const FINDING = { content: "Wrong.", existing_code: "export const value0 = 0;" };

const change = () => createChange({}, smallFiles(2));
const isF0 = ({ task }) => task.includes('<change path="m0/f0.ts"');
const reviewers = ({ files }) => files.map(({ outcome, reason, models }) => `${outcome} ${reason ?? models}`);

/** The first model thinks about f0.ts for a round, and then refuses it. */
function refusesLate(request) {
  if (!isF0(request)) return done();
  if (request.round === 1)
    return { thinking: `By ${request.body.model}.`, calls: [call("file_find", { query_name: "f" })] };
  return request.body.model === FIRST ? REFUSED : comment(FINDING);
}

async function expectSameReplay(repo, { log, result }) {
  const { review, differences } = await replayIn(repo, log);
  expect(differences).toEqual([]);
  expect(JSON.stringify(review)).toBe(JSON.stringify(result));
}

test.each(["anthropic", "openai", "openai-responses"])(
  "%s: a refused unit starts again with the fallback",
  async (protocol) => {
    const repo = change();
    const run = await record(repo, refusesLate, { options, protocol });
    const { result, model } = run;

    expect(result).toMatchObject({ status: "complete", llm: { model: FIRST }, comments: [{ start_line: 1 }] });
    expect(reviewers(result)).toEqual(["reviewed spare", `reviewed ${FIRST}`]);
    expect(reviewers(result.manifest)).toEqual(reviewers(result));
    expect(result.warnings).toEqual([
      { type: "fallback", message: expect.stringMatching(/^spare took over from fake-model\..*Flagged\.$/) },
    ]);
    expect(result.summary.total_tokens).toBe(model.billed());
    expect(model.refused).toEqual([]);
    const bodies = model.requests.filter(({ body }) => body.model === "spare").map(({ body }) => JSON.stringify(body));
    expect(bodies).toHaveLength(2);
    expect(bodies.join()).not.toContain(FIRST);
    expect(run.of("llm_request").filter((entry) => entry.model === "spare")).toHaveLength(2);
    await expectSameReplay(repo, run);
  },
);

test.each([
  ["gone", GONE],
  ["overloaded", OVERLOADED],
])("a model that is %s is replaced, for the verifier too", async (_, failure) => {
  const unlessFirst = (script) => (request) => (request.body.model === FIRST ? failure : script(request));
  const scripts = {
    main: unlessFirst((request) => (isF0(request) ? comment(FINDING) : done())),
    whole: unlessFirst(done),
    verify: unlessFirst(keepAll),
  };
  const repo = change();
  const run = await record(repo, scripts, { options });

  expect(reviewers(run.result)).toEqual(["reviewed spare", "reviewed spare"]);
  expect(run.result.comments).toMatchObject([{ verified: true }]);
  expect(run.result.warnings).toHaveLength(1);
  expect(gate(run.result, { allowIncomplete: [] }).exitCode).toBe(0);
  await expectSameReplay(repo, run);
});

test("what the first model found is delivered when no model finishes", async () => {
  const finds = { calls: comment(FINDING).calls.slice(0, 1) };
  const script = (request) => (isF0(request) && request.round === 1 && request.body.model === FIRST ? finds : REFUSED);
  const repo = change();
  const run = await record(repo, script, { options });
  expect(run.result).toMatchObject({ status: "failed", reason: "model", comments: [{ content: "Wrong." }] });
  await expectSameReplay(repo, run);
});

test("when no model exists, the run stops and names each with its option", async () => {
  const { result } = await reviewWith(change(), { main: () => GONE, whole: () => GONE }, { options });
  expect(gate(result, { allowIncomplete: ["provider"] })).toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/^fake-model: .*llm-model.* spare: .*llm-fallback-model/),
  });
});

test("one budget holds for all the models", async () => {
  const usage = { output: 3_000 };
  const script = ({ round, body }) => {
    if (round < 3) return { usage, calls: [call("file_find", { query_name: `f${round}` })] };
    return body.model === FIRST ? REFUSED : { ...done(), usage };
  };
  const limits = { "token-budget": "60k", "max-output-tokens": 3_000, concurrency: 1 };
  const { result, model } = await reviewWith(createChange({}, smallFiles(6)), script, {
    options: { ...options, ...limits },
  });
  expect(result).toMatchObject({ status: "partial", reason: "budget" });
  expect(result.summary.total_tokens).toBe(model.billed());
  expect(model.billed()).toBeLessThanOrEqual(60_000);
});

test("each model's calls cost its own price", async () => {
  const priced = { ...options, "llm-price": "0,0; spare=1000,0", "cost-budget": "1000" };
  const { result, model } = await reviewWith(change(), refusesLate, { options: priced });
  const bySpare = model.requests.filter(({ body }) => body.model === "spare");
  expect(result.summary.cost).toBeCloseTo(bySpare.reduce((sum, { inputTokens }) => sum + inputTokens, 0) / 1000);
  expect(result.summary.cost).toBeGreaterThan(0);
});

test.each(["a,b/c:1", " a , b/c:1, ", "a b/c:1", "- a\r\n- b/c:1\r\n", "[a, b/c:1]", '["a", "b/c:1"]'])(
  "the list may be typed as %j",
  (typed) => {
    const args = parseArgs("cli", (name) => (name === "llm-fallback-model" ? typed : undefined), {});
    expect(args.llmFallbackModel).toEqual(["a", "b/c:1"]);
  },
);

test("a fallback's cache entry names it, and serves only while it is the fallback", async () => {
  const [repo, job] = [change(), { cache: tempDir() }];
  await record(repo, refusesLate, { options, job });

  const again = await record(repo, done, { options, job });
  expect(reviewers(again.result)).toEqual(["cached spare", `cached ${FIRST}`]);
  expect(again.model.requests).toEqual([]);
  await expectSameReplay(repo, again);

  const other = await record(repo, refusesLate, { options: { ...options, "llm-fallback-model": "other" }, job });
  expect(reviewers(other.result)).toEqual(["reviewed other", `cached ${FIRST}`]);
  const alone = stored((await record(repo, done, { options: { grouping: "none" }, job })).result);
  expect(alone.files).toEqual([
    { path: "m0/f0.ts", outcome: "reviewed" },
    { path: "m1/f1.ts", outcome: "cached" },
  ]);
});

test("a merge keeps each file's model", async () => {
  const repo = change();
  const dirs = [tempDir(), tempDir()];
  for (const [at, dir] of dirs.entries()) {
    writeFolder(
      dir,
      (await reviewWith(repo, refusesLate, { options: { ...options, shard: `${at + 1}/2` } })).result,
      {},
    );
  }
  const merged = openMerge(
    dirs,
    parseArgs("cli", () => undefined, {}, "merge"),
  ).review();
  expect(reviewers(merged.manifest)).toEqual(["reviewed spare", `reviewed ${FIRST}`]);
});

test.each([
  ["time-budget", () => ({ stop: startDeadline(10_000, 0).work, options: { concurrency: 1 } })],
  ["agent-timeout", () => ({ options: { "agent-timeout": "3s" } })],
])("allow-incomplete: provider accepts an outage that runs into %s", async (_, setup) => {
  const repo = change();
  const run = await record(repo, { main: () => OVERLOADED, whole: () => OVERLOADED }, setup());
  expect(reviewers(run.result)).toEqual(["unfinished provider", "unfinished provider"]);
  expect(run.result.message).toMatch(/nothing but errors.*Overloaded\.$/);
  expect(gate(run.result, { allowIncomplete: ["provider"] }).exitCode).toBe(0);
  await expectSameReplay(repo, run);
});
