import { expect, test, vi } from "vitest";
import { explainError, openClient } from "../../src/hosts/github/api.ts";
import {
  awaitProcessing,
  listAnalyses,
  readFindings,
  uploadSarif,
  withCodeScanning,
} from "../../src/hosts/github/code-scanning.ts";
import { GITHUB_TOKEN, REPOSITORY, startGitHub } from "../fakes/github.ts";
import { partialReview, sampleFinding, sampleReview } from "../support/review.ts";

const [REF, COMMIT] = ["refs/pull/7/head", "1".repeat(40)];

vi.spyOn(process.stdout, "write").mockReturnValue(true);

async function upload(github, { review = sampleReview(), token = GITHUB_TOKEN, restricted = false } = {}) {
  const client = openClient(token, { repository: REPOSITORY, apiUrl: github.env.GITHUB_API_URL, restricted });
  const analysis = { ref: REF, commit: COMMIT };
  await awaitProcessing(
    client,
    await withCodeScanning(client, () => uploadSarif(client, analysis, review, { reviewId: "ocr" })),
  );
  return client;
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
  const failed = { status: 200, body: { processing_status: "failed", errors: ["too many results"] } };
  const github = await startGitHub({ intercept: ({ method }) => (method === "GET" ? failed : undefined) });
  await expect(upload(github)).rejects.toThrow("too many results");
});

const notReady = ({ path }) => (/analyses\/\d/.test(path) ? { status: 200, body: {} } : undefined);

test.each([
  ["an analysis", undefined],
  ["the alerts while the download is not ready", notReady],
])("findings come back from %s, and go up again unchanged", async (_name, intercept) => {
  const comments = [
    sampleFinding({ path: "a b/100%.ts", end_line: 5, content: "`{x}` of @someone is <wrong>.", rule_id: "test/low" }),
    sampleFinding({ start_line: 0, content: "Finding 12345678, low severity." }),
    sampleFinding({ removed: true }),
  ];
  const github = await startGitHub({ intercept });
  const client = await upload(github, { review: partialReview({ comments }) });
  expect(await listAnalyses(client, { ref: REF, reviewId: "other" })).toEqual([]);
  const [analysis] = await listAnalyses(client, { ref: REF, reviewId: "ocr" });
  const back = await readFindings(client, analysis);

  const essence = ({ id, path, start_line, end_line, severity, removed }) => [
    id,
    path,
    start_line,
    end_line,
    severity,
    removed,
  ];
  expect(back.map(essence)).toEqual(comments.map(essence));
  await upload(github, { review: sampleReview({ carried: back }) });
  const [first, second] = github.uploads.map(({ sarif }) =>
    sarif.runs[0].results.map(({ properties: _, ...kept }) => kept),
  );
  expect(second).toEqual(first);
});

test("an analysis with neither a download nor all its alerts cannot be read", async () => {
  const github = await startGitHub({ intercept: notReady });
  const client = await upload(github, { review: sampleReview({ comments: [sampleFinding()] }) });
  github.alerts.all.pop();
  const [analysis] = await listAnalyses(client, { ref: REF, reviewId: "ocr" });
  await expect(readFindings(client, analysis)).rejects.toThrow("still preparing");
});

test.each([
  [{}, /Give the job the permission security-events: write/],
  [{ restricted: true }, /A fork's or Dependabot's token/],
  [{ token: "expired" }, /Bad credentials\. Check the input github-token/],
])("a refusal with %j names its fix", async (options, hint) => {
  await expect(upload(await startGitHub({ permissions: [] }), options)).rejects.toThrow(hint);
});

test.each([
  [413, "Payload Too Large", "Raise min-severity"],
  [403, "Repository was archived so is read-only.", "Unarchive the repository"],
])("a %i that no permission mends has its own hint", (status, message, hint) => {
  const error = Object.assign(new Error(message), { status });
  expect(explainError(error, { context: {} }, { permission: "a", optOut: "b" })).toContain(hint);
});
