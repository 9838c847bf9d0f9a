// Every release must open what release 1.0.0 stored. If a test here fails, mend the reader and never the sample.
// The samples are of one review by a scripted model, but for the lone session.jsonl. Shards have none, because only the
// release that wrote them merges them.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readLog } from "../../src/audit/read-log.ts";
import { cipherFor } from "../../src/cache/store.ts";
import { startViewer } from "../../src/cli/viewer/server.ts";
import { findOwnComments, readCommentState } from "../../src/hosts/comments/state.ts";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { findingOfResult } from "../../src/report/sarif-result.ts";
import { done } from "../fakes/model.ts";
import { runCli } from "../support/product.ts";
import { createRepo, tempDir, writeFiles } from "../support/repo.ts";
import { reviewWith } from "../support/reviewing.ts";

const sample = (name) => fileURLToPath(new URL(`v1/${name}`, import.meta.url));
const json = (name) => JSON.parse(readFileSync(sample(name), "utf8"));
const RESULT = json("results/result.json");
const IDS = ["3ad57b2c", "40524917", "f5236f02"];

/** The reviewed repository, with the same commits. */
function clone() {
  const repo = createRepo();
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repo.dir, input: readFileSync(sample("repository.txt")) });
  repo.git("checkout", "--quiet", "--force", "feature");
  return repo;
}

test("a result gates", async () => {
  const gate = (severity) => runCli(["gate", sample("results/result.json"), "--fail-on", severity], { cwd: tempDir() });
  const runs = await Promise.all(["high", "critical"].map(gate));
  expect(runs.map(({ code }) => code)).toEqual([1, 0]);
});

test("a manifest verifies", async () => {
  const { code, stdout, stderr } = await runCli(["verify", sample("results")], { cwd: clone().dir });
  expect(code, stdout + stderr).toBe(0);
});

// The prompts may have changed since, so the exit code is not asked.
test("a log replays to the same fields of the result, and to the same fingerprints", async () => {
  const { stdout } = await runCli(["replay", sample("results"), "--format", "json"], { cwd: clone().dir });
  const { tool_version: _, runtime_config_sha256: __, artifacts: ___, ...manifest } = RESULT.manifest;
  expect(JSON.parse(stdout)).toMatchObject({ ...RESULT, manifest });
});

test.each([
  ["session.jsonl", "Divides by zero."],
  ["results/session.jsonl", "The order reaches SQL unescaped."],
])("the log %s is whole, and the viewer shows it", async (name, finding) => {
  expect(readLog(sample(name)).damage).toEqual([]);
  const { url, server } = await startViewer(sample(name), 0);
  onTestFinished(() => server.close());
  const read = async (path) => (await fetch(url + path)).text();
  const [, key] = /class="entry recording" href="\/(\w+)"/.exec(await read(""));
  expect(await read(key)).toContain(finding);
});

test("alerts give their findings back", () => {
  const findings = json("results/results.sarif").runs[0].results.map(findingOfResult);
  expect(findings).toMatchObject(
    RESULT.comments.map(({ id, path, start_line, severity, content }) => ({ id, path, start_line, severity, content })),
  );
});

test("comments give their findings and dismissals back", async () => {
  const stored = json("comments.json");
  const discussion = {
    comments: stored.comments.map((each) => ({
      ...each,
      author: { name: each.author },
      ours: /bot/.test(each.author),
    })),
    threads: stored.threads.map((body) => ({ comments: [{ body, ours: true }] })),
  };
  const { data: memo, threads } = findOwnComments(discussion, "ocr");
  const fingerprints = (findings) => findings.map(({ fingerprint }) => fingerprint).sort();
  expect(fingerprints(memo.findings)).toEqual(fingerprints(RESULT.comments));
  expect(IDS.map((id) => threads.get(id).closed)).toEqual([undefined, undefined, "dismissed"]);

  const { dismissals } = await readCommentState(
    { read: async () => discussion, hasWriteAccess: async () => true },
    "ocr",
  );
  expect(dismissals).toMatchObject([{ id: IDS[2], by: "maintainer", severity: "medium" }]);
});

test("a cache entry decrypts, and is reused or passed over with no warning", async () => {
  const cache = tempDir();
  cpSync(sample("cache"), cache, { recursive: true });
  const cipher = cipherFor({ token: "fake-model-token" });
  const opened = readdirSync(cache).map((name) =>
    cipher.decrypt(basename(name, ".entry"), readFileSync(join(cache, name))),
  );
  expect(opened.join()).toContain("The order reaches SQL unescaped.");

  const { result } = await reviewWith(clone(), done, { options: { grouping: "none" }, job: { cache } });
  expect(result).toMatchObject({ status: "complete", warnings: [] });
  const cached = result.files.filter(({ outcome }) => outcome === "cached").map(({ path }) => path);
  expect(result.comments).toEqual(RESULT.comments.filter(({ path }) => cached.includes(path)));
});

test("a rule file selects files and gives them their rules", async () => {
  const repo = clone();
  repo.commit({
    ".opencodereview/rule.json": readFileSync(sample("rule.json")),
    "notes/a.txt": "A.\n",
    "a.sql": "B;\n",
  });
  const { result, sent } = await reviewWith(repo, done, { options: { grouping: "none" } });
  const taskOn = (path) => sent("main").find(({ task }) => task.includes(`<change path="${path}"`)).task;
  expect(result.warnings).toEqual([]);
  expect(result.files.filter(({ reason }) => reason)).toMatchObject([{ path: "api.gen.js", reason: "user_exclude" }]);
  expect(taskOn("notes/a.txt")).toContain("Report wrong results.");
  expect(taskOn("pay/pay.js")).toContain("Escape what reaches SQL.");
  expect(taskOn("a.sql")).toMatch(/# SQL.*Name every column\./s);
});

test.each([
  ["config-provider.json", {}],
  [
    "config-llm.json",
    { authHeader: "api-key", timeoutMs: 90_000, extraHeaders: { "x-team": "shop" }, extraBody: { user: "shop" } },
  ],
])("%s names an endpoint", (name, more) => {
  const [home, args] = [tempDir(), parseArgs("cli", () => undefined, {})];
  writeFiles(home, { ".opencodereview/config.json": readFileSync(sample(name)) });
  const url = "http://127.0.0.1:11434/v1/chat/completions";
  const expected = { url, protocol: "openai", model: "fake-model", token: "fake-model-token", ...more };
  expect(resolveEndpoint(args, { env: {}, home })).toMatchObject(expected);
});
