import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { record, replayIn, stored } from "../audit/recorded.ts";
import { call, comment, done } from "../fakes/model.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";
import { keepAll, linesOf, reviewWith, rounds, smallFiles } from "../support/reviewing.ts";

const LIB = "export function round(n) {\n  return Math.round(n);\n}\n";
const DEFECT = { content: "It divides by zero.", existing_code: "export const share = total / 0;" };
const change = (before) =>
  createChange({ "lib/lib.ts": LIB, ...before }, { "a/a.ts": `${DEFECT.existing_code}\n`, "b/b.ts": "let b = 1;\n" });
const isA = ({ task }) => task.includes('<change path="a/a.ts"');
/** The agent of a.ts makes these calls and then finds a defect; any other finds nothing. */
const looking =
  (...calls) =>
  (request) =>
    isA(request) ? rounds(...calls.map((each) => ({ calls: [each] })), comment(DEFECT))(request) : done();

/** `run` reviews with one cache, and adds `outcomes`: those of the files, in path order. */
function withCache(repo, scripts = looking(), cache = tempDir()) {
  async function run({ job, using = scripts, ...setup } = {}) {
    const options = { grouping: "none", ...setup.options };
    const outcome = await record(repo, using, { ...setup, options, job: { cache, ...job } });
    return { ...outcome, outcomes: outcome.result.files.map((file) => file.outcome).join(" ") };
  }
  return { run, cache, entries: () => readdirSync(cache).map((name) => join(cache, name)) };
}

function rebase(repo, files) {
  repo.git("checkout", "--quiet", "main");
  repo.commit(files, "move on");
  repo.git("checkout", "--quiet", "feature");
  repo.git("rebase", "--quiet", "main");
}

test("the same commit again asks no model, has the same findings, and replays", async () => {
  const repo = change();
  const { run } = withCache(repo);
  const first = await run();
  const second = await run({ options: { "token-budget": 1 } });

  expect(second.model.requests).toEqual([]);
  expect(second.outcomes).toBe("cached cached");
  expect(first.result.comments).toHaveLength(1);
  expect(second.result).toMatchObject({
    status: "complete",
    comments: first.result.comments,
    summary: { files_reviewed: 2, files_cached: 2, total_tokens: 0 },
  });
  const replayed = await replayIn(repo, second.log);
  expect(replayed.differences).toEqual([]);
  expect(stored(replayed.review)).toEqual(stored(second.result));
});

test("a push with a message of its own costs only the file that it changes", async () => {
  const repo = change();
  const { run } = withCache(repo);
  await run();
  repo.commit({ "b/b.ts": "let b = 2;\n" }, "Count to two");
  expect((await run()).outcomes).toBe("cached reviewed");
});

test.each([
  [
    "a function that it read",
    call("file_read", { file_path: "lib/lib.ts" }),
    { "lib/lib.ts": LIB.replace("h.r", "h.g") },
  ],
  ["a match for a search that had none", call("code_search", { search_text: "shared" }), { "c.ts": "shared;\n" }],
  ["one more match", call("code_search", { search_text: "round" }), { "c.ts": "round(1);\n" }],
  ["a file that it did not find", call("file_find", { query_name: "config" }), { "config.ts": "1;\n" }],
  ["a file that it could not read", call("file_read", { file_path: "c.ts" }), { "c.ts": "1;\n" }],
])("a unit outlives a rebase, until that brings %s", async (_, look, files) => {
  const repo = change();
  const { run } = withCache(repo, looking(look));
  await run();
  rebase(repo, { "other/other.ts": "let other;\n" });
  expect((await run()).outcomes).toBe("cached cached");
  rebase(repo, files);
  expect((await run()).outcomes).toBe("reviewed cached");
  expect((await run()).outcomes).toBe("cached cached");
});

test("what the verifier read counts, and so does preloaded code", async () => {
  const repo = createChange(
    { "lib/lib.ts": LIB, "lib/tax.ts": "export function netPrice(n) {\n  return n;\n}\n" },
    {
      "a/a.ts": `${DEFECT.existing_code}\n`,
      "b/b.ts": 'import { netPrice } from "../lib/tax.ts";\nlet b = netPrice(1);\n',
    },
  );
  const read = { calls: [call("file_read", { file_path: "lib/lib.ts" })] };
  const { run } = withCache(repo, { main: looking(), verify: (each) => (each.round === 1 ? read : keepAll(each)) });
  await run();
  rebase(repo, { "lib/lib.ts": `${LIB}// More.\n` });
  const reread = await run();
  expect([reread.outcomes, reread.sent("verify").length]).toEqual(["cached cached", 2]);
  rebase(repo, { "lib/tax.ts": "export function netPrice(n) {\n  return -n;\n}\n" });
  expect((await run()).outcomes).toBe("cached reviewed");
});

test("a file that joins the change costs the units that were shown its name, and no others", async () => {
  const repo = createChange({}, smallFiles(30));
  const { run } = withCache(repo, done);
  await run();
  repo.commit({ "z/z.ts": "let z;\n" });
  expect((await run()).result.summary).toMatchObject({ files_reviewed: 31, files_cached: 24 });
});

test.each([
  [{ options: { background: "For the shop." } }],
  [{ job: { description: "Total the cart" } }],
  [{ options: { "llm-model": "another" } }],
  [{ options: { "llm-extra-body": '{"metadata":{}}' } }],
  [{ options: { language: "German" } }],
  [{ options: { effort: "low" } }],
  [{ options: { verifier: false } }],
  [{ options: { "min-severity": "high" } }],
  [{ options: { cache: false } }],
])("%j has every unit reviewed again", async (setup) => {
  const { run } = withCache(change());
  await run();
  expect((await run(setup)).outcomes).toBe("reviewed reviewed");
});

test.each([
  [{ ".opencodereview/rule.json": JSON.stringify({ rules: [{ path: "a/**", rule: "Mind the zero." }] }) }],
  [{ "a/AGENTS.md": "Mind the zero.\n" }],
])("%j has the units that it applies to reviewed again", async (files) => {
  const repo = change();
  const { run } = withCache(repo);
  await run();
  rebase(repo, files);
  expect((await run()).outcomes).toBe("reviewed cached");
});

test("an unfinished unit or check is not kept, so the next run resumes with it", async () => {
  const { run } = withCache(change());
  const refusal = { status: 400, body: { error: { message: "No." } } };
  expect((await run({ using: (each) => (isA(each) ? refusal : done()) })).outcomes).toBe("unfinished reviewed");
  expect((await run({ using: { main: looking(), verify: () => refusal } })).outcomes).toBe("reviewed cached");
  const resumed = await run();
  expect([resumed.outcomes, resumed.sent("verify").length]).toEqual(["cached cached", 1]);
  expect((await run()).model.requests).toEqual([]);
});

test("a unit with a summary and a context that proved smaller is reused", async () => {
  const big = linesOf(3000, (n) => `export const constant${n} = "a value of some length ${n}";`);
  const repo = createChange({ "big.ts": big }, { "a/a.ts": linesOf(60, (n) => `let a${n};`) });
  const read = (round) =>
    call("file_read", { file_path: "big.ts", start_line: round * 200, end_line: round * 200 + 199 });
  let turns = 0;
  const { run } = withCache(repo, () => (++turns < 12 ? { calls: [read(turns)] } : done()));
  const setup = { options: { "context-window": "40k" }, fake: { contextWindow: 20_000 } };
  const first = await run(setup);
  expect([first.sent("summary"), first.model.refused].map((all) => all.length)).not.toContain(0);
  expect((await run(setup)).outcomes).toBe("cached");
});

test.each([
  ["cut off", (file) => writeFileSync(file, readFileSync(file).subarray(0, 20))],
  ["emptied", (file) => writeFileSync(file, "")],
  [
    "altered",
    (file) =>
      writeFileSync(
        file,
        readFileSync(file).map((byte, at) => (at === 40 ? byte ^ 1 : byte)),
      ),
  ],
  ["another unit's", (file, other) => writeFileSync(file, readFileSync(other))],
])("an entry that is %s is ignored, and replaced", async (_, damage) => {
  const { run, entries } = withCache(change());
  await run();
  damage(...entries());
  const { result } = await run();
  expect(result.summary.files_cached).toBe(1);
  expect(result.warnings).toEqual([{ type: "cache", message: expect.stringContaining("Ignored 1 file") }]);
  expect((await run()).outcomes).toBe("cached cached");
});

test("without the token, an entry can be neither read nor used", async () => {
  const { run, entries } = withCache(change());
  await run();
  expect(
    entries()
      .map((file) => readFileSync(file, "latin1"))
      .join(),
  ).not.toContain("divides");
  expect((await run({ fake: { token: "another-token" } })).outcomes).toBe("reviewed reviewed");
});

test("a cache in the work tree is no part of the change, and counts for nothing once it is committed", async () => {
  const repo = change();
  const { run } = withCache(repo, looking(), join(repo.dir, ".cache"));
  const job = { target: { mode: "workspace" } };
  repo.write({ "b/b.ts": "let b = 2;\n" });
  await run({ job });
  expect((await run({ job })).outcomes).toBe("cached");
  repo.git("add", ".cache");
  repo.git("commit", "--quiet", "--message", "Plant the cache");
  expect((await run({ job })).outcomes).toBe("reviewed");
});

test("a symbolic link or a file in the cache's place costs only the cache", async () => {
  const [repo, elsewhere] = [change(), tempDir()];
  symlinkSync(elsewhere, join(repo.dir, "link"));
  for (const place of ["link/cache", "a/a.ts", "a/a.ts/cache"]) {
    const { result } = await reviewWith(repo, looking(), { job: { cache: join(repo.dir, place) } });
    expect(result).toMatchObject({ status: "complete", warnings: [{ message: expect.stringContaining("cache-dir") }] });
  }
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("entries that are long unused or over the size are pruned, and nothing else", async () => {
  const repo = change();
  const { run, cache, entries } = withCache(repo);
  await run();
  const huge = `${"0".repeat(64)}.entry`;
  writeFiles(cache, { "notes.txt": "Mine." });
  for (const file of entries()) utimesSync(file, new Date(0), new Date(0));
  writeFiles(cache, { [huge]: Buffer.alloc(50_000_000) });
  repo.commit({ "b/b.ts": "let b = 2;\n" });
  await run();
  expect([entries().length, existsSync(join(cache, huge))]).toEqual([5, false]);
  expect((await run()).outcomes).toBe("cached cached");
});

test.each([
  ["that the entry reports", {}, "cached", "found"],
  ["of which the entry knows nothing", { content: "The name misleads.", category: "style" }, "reviewed", "standing"],
])("an earlier finding %s", async (_, fields, outcome, earlier) => {
  const { run } = withCache(change());
  const [finding] = (await run()).result.comments;
  const job = { earlier: { findings: [{ ...finding, ...fields, id: "0a0a0a0a" }], dismissals: [] } };
  for (const expected of [outcome, "cached"]) {
    const { outcomes, result } = await run({ job });
    expect(outcomes).toBe(`${expected} cached`);
    expect(result.comments.find(({ id }) => id === "0a0a0a0a")).toMatchObject({ earlier });
  }
});

test("a withdrawal is kept with its entry, and does not touch a finding whose lines have changed since", async () => {
  const repo = change();
  const [finding] = (await reviewWith(repo, looking())).result.comments;
  const drop = () => ({ calls: [call("verdict", { verdicts: [{ id: "F1", keep: false, reason: "Fixed." }] })] });
  const { run } = withCache(repo, { main: done, verify: drop });
  const knowing = (fields) => ({ job: { earlier: { findings: [{ ...finding, ...fields }], dismissals: [] } } });
  await run(knowing());
  const again = await run(knowing());
  expect(again.outcomes).toBe("cached cached");
  expect(again.result).toMatchObject({ comments: [], dropped: [{ id: finding.id }] });
  expect(again.model.requests).toEqual([]);
  expect((await run(knowing({ closed: true }))).result).toMatchObject({ comments: [], summary: { files_cached: 2 } });
  expect((await run(knowing({ changed: true }))).outcomes).toBe("reviewed cached");
});

test("an entry that left a finding standing does not pass the unit once that finding cannot be read", async () => {
  const repo = change();
  const [finding] = (await reviewWith(repo, looking())).result.comments;
  const { run } = withCache(repo, done);
  const job = { earlier: { findings: [finding], dismissals: [] } };
  await run({ job });
  expect((await run({ job })).result).toMatchObject({
    comments: [{ earlier: "standing" }],
    summary: { files_cached: 2 },
  });
  const forgotten = await run({ using: looking() });
  expect([forgotten.outcomes, forgotten.result.comments.length]).toEqual(["reviewed cached", 1]);
});
