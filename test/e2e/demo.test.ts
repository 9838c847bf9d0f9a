import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { done, startModel } from "../fakes/model.ts";
import { runCli } from "../support/product.ts";
import { tempDir } from "../support/repo.ts";

test("with no model, the demo replays its recording, says so and leaves nothing behind", async () => {
  const [cwd, temp] = [tempDir(), tempDir()];
  const env = { TMPDIR: temp, TEMP: temp, GIT_DIR: "elsewhere" };
  const { code, stdout, stderr } = await runCli(["demo", "-f", "json", "--output-dir", "out"], { cwd, env });

  expect(code).toBe(0);
  expect(stderr).toContain("answers that were recorded from a real one");
  // After a change to a prompt or to the example, run `npm run record-demo`.
  expect(stderr).not.toContain("differs");
  const { status, comments } = JSON.parse(stdout);
  expect(status).toBe("complete");
  expect(comments.map(({ existing_code }) => existing_code).join()).toContain("coupon = '{code}'");
  expect(readdirSync(join(cwd, "out"))).toEqual(expect.arrayContaining(["result.json", "session.jsonl"]));
  expect(readdirSync(temp).filter((name) => name.startsWith("ocr-"))).toEqual([]);
});

test("with a model, the demo asks it", async () => {
  const model = await startModel(done);
  onTestFinished(model.close);
  const { code, stdout, stderr } = await runCli(["demo", "-f", "json"], { cwd: tempDir(), env: model.env() });

  expect(code).toBe(0);
  expect(stderr).toContain("live");
  expect(model.requests[0].task).toContain('<change path="shop/orders.py"');
  expect(JSON.parse(stdout)).toMatchObject({ status: "complete", comments: [] });
});
