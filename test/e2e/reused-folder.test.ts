import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startModel } from "../fakes/model.ts";
import { startDefectModel } from "../support/defects.ts";
import { runCli, startProduct } from "../support/product.ts";
import { createChange, tempDir } from "../support/repo.ts";

test("after a killed run, the gate does not read the passing result of the run before", async () => {
  const [repo, model, out] = [createChange({}, { "a.js": "fine();\n" }), await startDefectModel(), tempDir()];
  const options = { cwd: repo.dir, env: model.env() };
  const review = ["review", "--from", "main", "--output-dir", out];
  const gate = () => runCli(["gate", join(out, "result.json"), "--fail-on", "high"], options);
  await runCli(review, options);
  expect(await gate()).toMatchObject({ code: 0 });

  const silent = await startModel(() => new Promise(() => {}));
  const { child, ended } = startProduct("cli", review, { ...options, env: silent.env() });
  await vi.waitUntil(() => silent.requests.length > 0, { timeout: 50_000 });
  child.kill("SIGKILL");
  await ended;
  expect(await gate()).toMatchObject({ code: 2, stderr: expect.stringContaining("Cannot read") });
}, 120_000);
