// A process that is killed, a disk that fills, and a cache that is shared.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { startDefectModel } from "../support/defects.ts";
import { WINDOWS } from "../support/platform.ts";
import { runCli, startProduct } from "../support/product.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";

const FILES = Object.fromEntries(Array.from({ length: 8 }, (_, n) => [`m${n}/a.js`, `high_${n}();\n`]));

async function setUp() {
  const [repo, model, cache] = [createChange({}, FILES), await startDefectModel(), tempDir()];
  const options = { cwd: repo.dir, env: model.env() };
  const start = (out, { flags = [], fileBlocks } = {}) => {
    const args = [
      "review",
      "--from",
      "main",
      "--grouping",
      "none",
      "--cache-dir",
      cache,
      "--output-dir",
      out,
      ...flags,
    ];
    return startProduct("cli", args, { ...options, fileBlocks });
  };
  async function expectToWork(out) {
    const { code, stderr } = await start(out).ended;
    expect(code, stderr).toBe(0);
    const { comments, warnings } = JSON.parse(readFileSync(join(out, "result.json"), "utf8"));
    expect([comments.length, warnings]).toEqual([8, []]);
    expect(await runCli(["verify", out], options)).toMatchObject({ code: 0 });
  }
  return { model, start, expectToWork };
}

test("a run that is killed at any moment leaves whole reports, and the next one works", async () => {
  const { model, start, expectToWork } = await setUp();
  const out = tempDir();
  for (const delay of fc.sample(fc.nat(250), { seed: 4, numRuns: 5, unbiased: true }).sort((a, b) => a - b)) {
    const { child, output, ended } = start(out);
    await vi.waitUntil(() => output.stderr.includes("Reviewing"), { timeout: 50_000, interval: 5 });
    setTimeout(() => child.kill("SIGKILL"), delay);
    await ended;
    for (const name of readdirSync(out).filter((each) => /\.(json|sarif)$/.test(each))) {
      expect(() => JSON.parse(readFileSync(join(out, name), "utf8")), name).not.toThrow();
    }
  }
  await expectToWork(out);
  expect(model.refused).toEqual([]);
}, 180_000);

test("two reviews fill one cache at once, and a third asks no model", async () => {
  const { model, expectToWork } = await setUp();
  await Promise.all([expectToWork(tempDir()), expectToWork(tempDir())]);
  const asked = model.requests.length;
  await expectToWork(tempDir());
  expect(model.requests).toHaveLength(asked);
}, 180_000);

test.skipIf(WINDOWS)(
  "a full disk is one message, and leaves no half or earlier report",
  async () => {
    const { start, expectToWork } = await setUp();
    const [out, elsewhere] = [tempDir(), tempDir()];
    writeFiles(out, { "result.json": "earlier", "manifest.json": "earlier" });
    const flags = ["--format", "json", "--output", join(elsewhere, "report.json")];
    const { code, stdout, stderr } = await start(out, { flags, fileBlocks: 4 }).ended;

    expect([code, stderr]).toEqual([2, expect.stringMatching(/error: Cannot write .*EFBIG.*\n$/)]);
    expect(JSON.parse(stdout).comments).toHaveLength(8);
    expect([readdirSync(out), readdirSync(elsewhere)]).toEqual([[], []]);
    await expectToWork(out);
  },
  180_000,
);
