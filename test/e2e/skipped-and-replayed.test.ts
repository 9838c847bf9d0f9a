import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GITLAB_TOKEN } from "../fakes/gitlab-api.ts";
import { CHANGE, setUp } from "../gitlab/job.ts";
import { githubToken } from "../secrets/credentials.ts";
import { runCli } from "../support/product.ts";

test("a skipped draft reports a credential, passes the gate, and reads dismissals", async () => {
  const change = { ...CHANGE, after: { "src/key.js": `export const key = "${githubToken()}";\n` } };
  const { run, gitlab } = await setUp({ change });
  const draft = { inputs: { drafts: "skip" }, env: { CI_MERGE_REQUEST_DRAFT: "true", OCR_GITLAB_TOKEN: GITLAB_TOKEN } };
  const first = await run(draft);
  const { reason, comments } = first.read("result.json");
  expect([reason, comments, (await first.gate()).code]).toMatchObject(["draft", [{ severity: "critical" }], 0]);

  gitlab.say("maintainer", `/ocr dismiss ${comments[0].id} It is a sample.`);
  expect((await run(draft)).read("result.json").comments).toMatchObject([{ dismissed: {} }]);
  expect(gitlab.summaries()).toEqual([]);
});

test("a replay gives the bytes of result.json when the cache warned and the comments were not read", async () => {
  const { run, request } = await setUp();
  const job = await run({ inputs: { "cache-dir": "src/cart.js/cache" } });
  expect(job.read("result.json")).toMatchObject({ warnings: [{ type: "cache" }], comments_unread: true });
  const { stdout, code } = await runCli(["replay", job.folder, "--format", "json"], { cwd: request.project.dir });
  expect([code, stdout]).toEqual([0, readFileSync(join(job.folder, "result.json"), "utf8")]);
});
