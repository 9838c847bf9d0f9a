import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Halt } from "../../src/base/errors.ts";
import { openGit } from "../../src/git/git.ts";
import { parseArgs } from "../../src/options/args.ts";
import { writeFolder } from "../../src/report/folder.ts";
import { gate } from "../../src/result/gate.ts";
import { review } from "../../src/review/pipeline.ts";
import { openMerge } from "../../src/shard/merge.ts";
import { stored } from "../audit/recorded.ts";
import { comment, done } from "../fakes/model.ts";
import { createChange, tempDir } from "../support/repo.ts";
import { linesOf, reviewApart, smallFiles } from "../support/reviewing.ts";

const TOKEN = `ghp_${"a1B2c3D4e".repeat(4)}`;
const FILES = {
  ...smallFiles(7),
  "notes.txt": `${TOKEN}\n`,
  "m0/key.ts": `const key = "${TOKEN}";\n`,
  "nul.ts": "a\0",
};

/** Every agent reports its first value, and the same defect in a file that did not change. */
function script({ task }) {
  const [, line] = /^\+?\d+\|(export const value.*)$/m.exec(task) ?? [];
  const elsewhere = { path: "root.ts", existing_code: "start();", content: "It starts too early.", severity: "low" };
  return line ? comment({ existing_code: line, content: `${line} is wrong.` }, elsewhere) : done();
}

async function shard(repo, name, { options, scripts = script, ...setup } = {}) {
  const dir = tempDir();
  const { result } = await reviewApart(repo, scripts, { ...setup, options: { ...options, shard: name } });
  writeFolder(dir, result, {});
  return dir;
}
const shards = (repo, count, setup) =>
  Promise.all(Array.from({ length: count }, (_, at) => shard(repo, `${at + 1}/${count}`, setup)));
const open = (dirs, options = {}, folder?) =>
  openMerge(
    dirs,
    parseArgs("cli", (name) => options[name], {}, "merge"),
    folder,
  );
const change = (files = FILES) => createChange({ "root.ts": "start();\n" }, files);

function outcome(result) {
  const { session_id, summary, manifest, ...rest } = stored(result);
  // Each shard has its own verifier, so their tokens add up to more.
  const { timestamp, shards, max_tokens_budget, actual_tokens_used, ...digests } = manifest;
  const { elapsed_ms, total_tokens, input_tokens, output_tokens, ...counts } = summary;
  return { ...rest, counts, digests };
}

test.each([
  ["review", {}],
  ["scan", { job: { target: { mode: "scan", commit: "HEAD" } } }],
])("three merged shards give the %s of one run", async (mode, setup) => {
  const repo = change();
  const { result: whole } = await reviewApart(repo, script, setup);
  const dirs = await shards(repo, 3, setup);
  const merged = open(dirs.toReversed()).review();
  const tokensIn = (dir) => JSON.parse(readFileSync(join(dir, "result.json"), "utf8")).summary.total_tokens;
  expect(merged.summary.total_tokens).toBe(dirs.reduce((sum, dir) => sum + tokensIn(dir), 0));
  expect(whole.comments.map(({ unit }) => unit)).toEqual(expect.arrayContaining(["credentials", "m6/f6.ts"]));
  expect(outcome(merged)).toEqual(outcome(whole));
  expect(merged.project_summary?.findings).toBe(mode === "scan" ? whole.comments.length : undefined);
  expect(Object.keys(merged.manifest.shards)).toEqual(["1/3", "2/3", "3/3"]);
});

test("a missing shard leaves its files unfinished, and their earlier findings standing", async () => {
  const repo = change(smallFiles(4));
  const findings = (await reviewApart(repo, script)).result.comments.filter(({ path }) => path !== "root.ts");
  const earlier = { findings: findings.map((finding) => ({ ...finding, changed: true })), dismissals: [] };
  const [first, second] = await shards(repo, 2, { scripts: done, job: { earlier } });
  expect(open([first, second]).review()).toMatchObject({ status: "complete", comments: [] });

  const result = open([first]).review();
  const unfinished = result.files.filter(({ outcome }) => outcome === "unfinished").map(({ path }) => path);
  expect(result).toMatchObject({ status: "partial", message: expect.stringContaining("shard 2/2") });
  expect([unfinished.length, result.comments.map(({ path }) => path)]).toEqual([3, unfinished]);
  expect(gate(result, { allowIncomplete: [] }).exitCode).toBe(3);
});

test("an earlier finding that the shards did not know of is not taken for fixed", async () => {
  const repo = change(smallFiles(2));
  const [finding] = (await reviewApart(repo, script)).result.comments;
  const merge = open(await shards(repo, 2, { scripts: done }));
  const { comments } = merge.review({ findings: [{ ...finding, changed: true }], dismissals: [] });
  expect(comments).toMatchObject([{ id: finding.id, earlier: "outdated" }]);
});

test("a file is unfinished while one of its windows is in a missing shard", async () => {
  const repo = change({ "big.ts": linesOf(900, (n) => `export const constant${n} = ${n};`) });
  const dirs = await shards(repo, 2, { options: { "context-window": "12k" } });
  expect(open(dirs).review().files).toMatchObject([{ outcome: "reviewed" }]);
  for (const dir of dirs) expect(open([dir]).review().files).toMatchObject([{ outcome: "unfinished" }]);
});

test("a shard that had no units, or stopped before it had read the change, is missed too", async () => {
  const repo = change(smallFiles(1));
  const dirs = await shards(repo, 2);
  expect(open(dirs).review().status).toBe("complete");
  expect(dirs.map((dir) => open([dir]).review().status).sort()).toEqual(["failed", "partial"]);

  const stop = new AbortController();
  const git = await openGit(repo.dir, { env: process.env, signal: stop.signal });
  stop.abort(new Halt("deadline", "The time budget ran out."));
  const job = {
    target: { mode: "commit", commit: "HEAD" },
    cwd: repo.dir,
    ports: { git, llm: "draft", stop: stop.signal },
  };
  const stopped = tempDir();
  writeFolder(
    stopped,
    await review(
      parseArgs("cli", (name) => ({ shard: "1/2" })[name], {}),
      job,
    ).finally(git.close),
    {},
  );
  expect(open([stopped, dirs[1]]).review().message).toContain("no result of shard 1/2");
  expect(open([stopped]).review()).toMatchObject({ status: "failed", reason: "deadline" });
});

test("the shards' fail-on and a refused key reach the gate", async () => {
  const repo = change(smallFiles(2));
  const exitCode = (merge) => gate(merge.review(), merge.args).exitCode;
  const dirs = await shards(repo, 2, { options: { "fail-on": "high" } });
  expect([exitCode(open(dirs)), exitCode(open(dirs, { "fail-on": "critical" }))]).toEqual([1, 0]);
  const scripts = () => ({ status: 401, body: { error: { message: "Invalid API key" } } });
  expect(exitCode(open(await shards(repo, 2, { scripts })))).toBe(2);
});

test("shards that are not the parts of one review are refused, by what is wrong", async () => {
  const repo = change(smallFiles(2));
  const [first, second] = await shards(repo, 2);
  const beside = async (setup, name = "2/2") => {
    const other = await shard(repo, name, setup);
    return () => open([first, other]);
  };
  expect(() => open([first, second, first])).toThrow("Shard 1/2 is there twice");
  expect(() => open([first, second], {}, second)).toThrow("would overwrite");
  expect(() => open([tempDir()])).toThrow("holds no shard");
  expect(await beside({}, "2/3")).toThrow("is one of 2 shards");
  expect(await beside({ options: { effort: "low" } })).toThrow("runtime_config_sha256 differs. See effort.");
  expect(await beside({ options: { exclude: "*.md" } })).toThrow("rule_config_sha256 differs. See exclude.");
  expect(await beside({ options: { "review-id": "other" } })).toThrow("its review-id differs");
  repo.commit({ "m0/f0.ts": "let moved;\n" });
  expect(await beside({})).toThrow(/source_artifact_sha256.*m0\/f0\.ts/);

  appendFileSync(join(second, "result.json"), " ");
  expect(() => open([first, second])).toThrow("is damaged: result.json differs");
  rmSync(second, { recursive: true });
  expect(() => open([first, second])).toThrow("does not exist");
});
