// The log, `ocr replay` and `ocr verify`, through the shipped CLI.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { comment, startModel } from "../fakes/model.ts";
import { runCli, startProduct } from "../support/product.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";

const RULE = ".opencodereview/rule.json";
const found = () => comment({ content: "Divides by zero.", existing_code: "x = 1 / 0" });
const rule = { [RULE]: '{ "rules": [{ "path": "**", "rule": "No zeros." }] }' };
const change = () => createChange(rule, { "a.py": "x = 1 / 0\n" });
const text = (...path) => readFileSync(join(...path), "utf8");

async function modelEnv(script = found) {
  const model = await startModel(phases(script));
  onTestFinished(model.close);
  return model.env();
}

/** Runs `check` while a file has one byte changed. */
async function withByte(file, from, to, check) {
  const before = text(file);
  expect(before).toContain(from);
  writeFileSync(file, before.replace(from, to));
  await check();
  writeFileSync(file, before);
}

test("a folder replays and verifies in a fresh clone, and the home folder has the same log", async () => {
  const [repo, out, home, clone] = [change(), tempDir(), tempDir(), tempDir()];
  const env = { ...(await modelEnv()), HOME: home, USERPROFILE: home };
  await runCli(["review", "--from", "main", "--output-dir", out, "--language", "German"], { cwd: repo.dir, env });
  repo.git("clone", "--quiet", ".", clone);

  const sessions = join(home, ".opencodereview/sessions", basename(repo.dir));
  const copy = join(sessions, `${JSON.parse(text(out, "result.json")).session_id}.jsonl`);
  expect(readdirSync(sessions)).toEqual([basename(copy)]);
  expect(text(copy)).toBe(text(out, "session.jsonl"));
  if (process.platform !== "win32") expect(statSync(copy).mode & 0o777).toBe(0o600);

  const replayed = await runCli(["replay", copy, "-f", "json"], { cwd: clone, env: { OCR_LANGUAGE: "French" } });
  expect(replayed).toMatchObject({ code: 0, stdout: text(out, "result.json") });
  const verified = await runCli(["verify", out, "--repo", clone], { cwd: out });
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified: 1 source file .* 5 files/) });
}, 60_000);

test("verify fails on one changed byte, and names it", async () => {
  const [repo, out] = [change(), tempDir()];
  await runCli(["review", "--from", "main", "--output-dir", out], { cwd: repo.dir, env: await modelEnv() });
  const verify = (...flags) => runCli(["verify", out, ...flags], { cwd: repo.dir });
  const names = (sentence) => async () =>
    expect(await verify()).toMatchObject({ code: 1, stdout: expect.stringContaining(sentence) });

  await withByte(join(repo.dir, "a.py"), "0", "2", async () => {
    await names("a.py in the work tree differs")();
    expect((await verify("--commits-only")).code).toBe(0);
  });
  await withByte(join(repo.dir, RULE), "zeros", "heros", names(`settings file ${RULE} differs`));
  await withByte(join(out, "result.json"), "zero", "hero", names("result.json differs"));
  await withByte(join(out, "session.jsonl"), "zero", "hero", names("session.jsonl differs"));
  await withByte(join(out, "manifest.json"), '"comment_count": 1', '"comment_count": 0', names("in comment_count"));

  const digest = () => createHash("sha256").update(text(out, "result.json")).digest("hex");
  const honest = digest();
  await withByte(join(out, "result.json"), "zero", "hero", () =>
    withByte(join(out, "manifest.json"), honest, digest(), names("result.json differs from session.jsonl in comments")),
  );
}, 120_000);

test.each([
  ["review", () => createChange({}, rule).dir],
  ["scan", tempDir],
])(
  "a %s of the disk replays and verifies until a file changes, with its folder beside the files",
  async (command, create) => {
    const cwd = create();
    writeFiles(cwd, { ...rule, "a.py": "x = 1 / 0\n" });
    await runCli([command, "--output-dir", "out", "-o", "report.txt"], { cwd, env: await modelEnv() });
    expect(await runCli(["replay", "out", "-f", "json"], { cwd })).toMatchObject({
      code: 0,
      stdout: text(cwd, "out/result.json"),
    });
    cpSync(join(cwd, "out"), join(cwd, "downloaded"), { recursive: true });
    expect((await runCli(["verify", "downloaded"], { cwd })).code).toBe(0);
    rmSync(join(cwd, "downloaded"), { recursive: true });

    writeFiles(cwd, { "a.py": "x = 1 / 2\n" });
    const named = expect.stringContaining("The source file a.py differs");
    expect(await runCli(["verify", "out"], { cwd })).toMatchObject({ code: 1, stdout: named });
    expect(await runCli(["replay", "out"], { cwd })).toMatchObject({ code: 1, stderr: named });
  },
  120_000,
);

test("a killed run leaves a log that replays as far as it got", async () => {
  const [repo, out] = [change(), tempDir()];
  const env = await modelEnv({ main: found, verify: () => new Promise(() => {}) });
  const { child, ended } = startProduct("cli", ["review", "--from", "main", "--output-dir", out], {
    cwd: repo.dir,
    env,
  });
  await vi.waitFor(() => expect(text(out, "session.jsonl")).toContain('"phase":"verify"'), 30_000);
  child.kill("SIGKILL");
  await ended;

  const { code, stdout, stderr } = await runCli(["replay", out], { cwd: repo.dir });
  expect(code).toBe(3);
  expect(stdout).toContain("Divides by zero.");
  expect(stderr).toContain("is cut off at line");
}, 60_000);

test("without record, a folder verifies but does not replay", async () => {
  const [repo, out] = [change(), tempDir()];
  await runCli(["review", "--from", "main", "--output-dir", out, "--no-record"], {
    cwd: repo.dir,
    env: await modelEnv(),
  });
  expect((await runCli(["verify", out], { cwd: repo.dir })).code).toBe(0);
  const refusal = expect.stringContaining("record set to false");
  expect(await runCli(["replay", out], { cwd: repo.dir })).toMatchObject({ code: 2, stderr: refusal });
}, 60_000);
