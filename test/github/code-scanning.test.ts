import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openApi } from "../../src/github/api.ts";
import { awaitProcessing, uploadSarif } from "../../src/github/code-scanning.ts";
import { toJson } from "../../src/report/json.ts";
import { toSarif } from "../../src/report/sarif.ts";
import { GITHUB_TOKEN, REPOSITORY, startGitHub } from "../fakes/github.ts";
import { tempDir, writeFiles } from "../support/repo.ts";
import { partialReview, sampleReview } from "../support/review.ts";

vi.spyOn(process.stdout, "write").mockReturnValue(true);

async function upload(github, { review = sampleReview(), token = GITHUB_TOKEN, restricted = false } = {}) {
  const dir = tempDir();
  writeFiles(dir, { sarif: toJson(toSarif(review, { reviewId: "ocr" })) });
  const api = openApi(token, github.env.GITHUB_API_URL);
  const context = { repository: REPOSITORY, restricted };
  const id = await uploadSarif(api, context, { ref: "refs/pull/7/head", commit: "1".repeat(40) }, join(dir, "sarif"));
  await awaitProcessing(api, context, id);
}

test.each([
  ["a server error", "POST", { status: 503, body: { message: "Unavailable" } }],
  ["a rate limit", "POST", { status: 403, headers: { "retry-after": "1" }, body: { message: "secondary rate limit" } }],
  ["an upload that is not known yet", "GET", { status: 404, body: { message: "Not Found" } }],
  ["pending", "GET", { status: 200, body: { processing_status: "pending" } }],
])("gets past %s", async (_name, method, answer) => {
  const answers = [answer];
  const github = await startGitHub({ intercept: (request) => (request.method === method ? answers.pop() : undefined) });
  await upload(github);
  expect(answers).toEqual([]);
  expect(github.uploads).toMatchObject([{ processed: true, errors: [] }]);
});

test("reports why GitHub rejected a file that it had accepted", async () => {
  await expect(upload(await startGitHub(), { review: partialReview() })).rejects.toThrow("unsuccessful execution");
});

test.each([
  [{}, /Give the job the permission security-events: write/],
  [{ restricted: true }, /A fork's or Dependabot's token/],
  [{ token: "expired" }, /Bad credentials\. Check the input github-token/],
])("a refusal with %j names its cure", async (options, cure) => {
  await expect(upload(await startGitHub({ permissions: [] }), options)).rejects.toThrow(cure);
});
