import { expect, onTestFinished, test } from "vitest";
import { done, startModel } from "../fakes/model.ts";
import { runCli } from "../support/product.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";

test("a setting that is ignored gets a warning", async () => {
  const model = await startModel(done);
  onTestFinished(model.close);
  const home = tempDir();
  const llm = { url: model.url, auth_token: "fake-model-token", model: "m", protocl: "openai" };
  writeFiles(home, { ".opencodereview/config.json": JSON.stringify({ llm }) });
  const repo = createChange({ "AGENTS.md": Buffer.from("Prices are in cents.", "utf16le") }, { "a.js": "a();\n" });
  const env = { HOME: home, USERPROFILE: home, OCR_FAILON: "high", OCR_EFFORT: "low", OCR_TESSDATA_PREFIX: "x" };
  const { code, stdout, stderr } = await runCli(["review", "--from", "main", "-f", "json"], { cwd: repo.dir, env });

  expect(code).toBe(0);
  expect(stderr.match(/Did you mean .*/g)).toEqual(["Did you mean OCR_FAIL_ON?", 'Did you mean "protocol"?']);
  expect(JSON.parse(stdout).warnings).toMatchObject([{ message: expect.stringContaining("AGENTS.md is not UTF-8") }]);
});
