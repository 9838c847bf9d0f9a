// A real package of a thousand files, which the lockfile pins, outside any repository.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { comment, done, startModel } from "../fakes/model.ts";
import { runCli } from "../support/product.ts";
import { tempDir } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";
import { HAS_VALIDATOR, validate } from "../support/sarif.ts";

const FILE = /^<file path="([^"]+)".*\n([\s\S]*?)\n<\/file>$/gm;

/** Finds fault with the first `return` of every file whose name starts with a z. */
function script({ task }) {
  const findings = [...task.matchAll(FILE)].flatMap(([, path, code]) => {
    const [, line, existing_code] = /^(\d+)\|( +return .*)$/m.exec(code) ?? [];
    const content = "An empty list gives the wrong result.";
    return line && path.startsWith("z") ? { path, line_hint: Number(line), existing_code, content } : [];
  });
  return findings.length > 0 ? comment(...findings) : done();
}

test.each([
  ["none", 3_000_000],
  ["by-language", 1_000_000],
  ["by-directory", 1_000_000],
])("lodash is scanned with batch %s within %i tokens", { timeout: 300_000 }, async (batch, budget) => {
  const [cwd, reports] = [tempDir(), tempDir()];
  cpSync(new URL("../../node_modules/lodash", import.meta.url), cwd, { recursive: true });
  const model = await startModel(phases(script));
  onTestFinished(model.close);
  const flags = ["--batch", batch, "--token-budget", String(budget), "--output-dir", reports];
  const { code } = await runCli(["scan", ...flags], { cwd, env: model.env() });

  const [result, sarif] = ["result.json", "results.sarif"].map((name) => JSON.parse(readFileSync(join(reports, name))));
  expect([code, result.status]).toEqual([0, "complete"]);
  expect(model.billed()).toBeLessThanOrEqual(budget);
  const main = model.requests.filter(({ tools }) => tools.includes("task_done"));
  const sent = new Set(main.flatMap(({ task }) => [...task.matchAll(FILE)].map(([, path]) => path)));
  expect(sent.size).toBeGreaterThan(1000);
  expect(sent.size).toBe(result.summary.files_reviewed);
  expect(result.comments.map(({ path }) => path)).toEqual(["zipObject.js", "zipObjectDeep.js", "zipWith.js"]);
  expect(sarif.runs[0].results).toHaveLength(3);
  if (HAS_VALIDATOR) expect(validate({ "scan.sarif": sarif })).toEqual([]);
});
