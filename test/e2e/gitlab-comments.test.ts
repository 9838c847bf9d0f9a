import { describe, expect, test } from "vitest";
import { makeCertificate } from "../fakes/certificate.ts";
import { GITLAB_TOKEN, READ_TOKEN } from "../fakes/gitlab-api.ts";
import { applySuggestion } from "../fakes/gitlab-diff.ts";
import { JOB_TOKEN } from "../fakes/gitlab-git.ts";
import { mergeRequestPipeline } from "../fakes/gitlab-runner.ts";
import { comment, done } from "../fakes/model.ts";
import { CHANGE, cart, DEFECT, LOOP, setUp } from "../gitlab/job.ts";
import { linesOf } from "../support/reviewing.ts";

const env = { OCR_GITLAB_TOKEN: GITLAB_TOKEN };
const firstNotes = (gitlab) => gitlab.threads().map(({ notes }) => notes[0]);
const isApi = ({ path }) => path.startsWith("/api/");
const isThread = ({ method, path }) => method === "POST" && path.endsWith("/discussions");

/** Runs one job with a token that may comment. */
async function commented(options, job = {}) {
  const world = await setUp(options);
  const ended = await world.run({ ...job, env: { ...env, ...job.env } });
  expect(ended.code, ended.log).toBe(0);
  return { ...world, ...ended };
}

describe("a thread's place", () => {
  test.each(["detached", "merged_result", "fork"])("an added line, from a %s pipeline", async (kind) => {
    const { gitlab, request } = await commented({}, { kind });
    const [{ position, body }] = firstNotes(gitlab);
    expect(position).toMatchObject({ head_sha: request.head, new_path: "src/cart.js", new_line: 7 });
    expect(body).toContain(DEFECT.content);
    expect(gitlab.summaries()[0].notes[0].body).toContain(`/acme/shop/-/blob/${request.head}/src/cart.js#L7-7`);
  });

  test("a context line of a renamed file has both numbers and both paths", async () => {
    const change = {
      before: CHANGE.before,
      after: { "src/cart.js": null, "src/a #1 é.js": CHANGE.after["src/cart.js"] },
    };
    const { gitlab } = await commented({ change, script: () => comment({ ...DEFECT, existing_code: "return sum;" }) });
    expect(firstNotes(gitlab)).toMatchObject([
      { position: { old_path: "src/cart.js", new_path: "src/a #1 é.js", old_line: 7, new_line: 8 } },
    ]);
  });

  test("a finding outside the hunks is in the summary", async () => {
    const { gitlab } = await commented({ script: () => comment({ ...DEFECT, existing_code: "// one" }) });
    expect(gitlab.threads()).toEqual([]);
    expect(gitlab.summaries()[0].notes[0].body).toContain(DEFECT.content);
  });

  test("after the head has moved, it is in the commit that was reviewed", async () => {
    const { gitlab, request, run } = await setUp();
    const [pipeline, reviewed] = [mergeRequestPipeline(gitlab, request), request.head];
    request.push({ "src/cart.js": `// more\n${CHANGE.after["src/cart.js"]}` });
    await run({ pipeline, env });
    expect(firstNotes(gitlab)).toMatchObject([{ position: { head_sha: reviewed, new_line: 7 } }]);
  });

  test.each([400, 500])("one that GitLab refuses with %i costs no other thread", async (status) => {
    const intercept = (request) => (isThread(request) && request.bytes.includes("one price") ? { status } : undefined);
    const script = () => comment(DEFECT, { content: "An empty cart has no total.", existing_code: "return sum;" });
    const { gitlab } = await commented({ host: { intercept }, script });
    expect(firstNotes(gitlab)).toMatchObject([{ position: { new_line: 8 } }]);
    expect(gitlab.summaries()[0].notes[0].body).toContain(DEFECT.content);
  });
});

test("a suggestion for several lines, with a fence in it, applies cleanly", async () => {
  const fixed = "  let sum = 0;\n  // ```\n  for (const price of prices) sum += price;";
  const finding = { ...DEFECT, existing_code: `let sum = 0;\n${LOOP}`, suggestion_code: fixed };
  const { gitlab } = await commented({ script: () => comment(finding) });
  expect(applySuggestion(firstNotes(gitlab)[0], CHANGE.after["src/cart.js"])).toBe(
    cart("  // ```\n  for (const price of prices) sum += price;\n"),
  );
});

test("no text of a model's or of a change's runs a quick action", async () => {
  const content =
    "Wrong.\n/merge\n\n/approve\r\n\r/close\n\n```\n/label ~a\n```\n\n- /lock\n\n>>>\n/assign me\n\n````\n/draft";
  const change = { before: { "a.sh": "" }, after: { "a.sh": "/merge\n" } };
  const script = () => comment({ content, existing_code: "/merge", suggestion_code: "/close\n/MERGE" });
  const { gitlab } = await commented({ change, script });
  expect(firstNotes(gitlab)[0].body).toMatch(/\/approve.*\/draft.*Suggested code:.*\/MERGE/s);
  expect(gitlab.quickActions).toEqual([]);
});

describe("nothing is posted twice", () => {
  test("when our notes are on the second page, and somebody has replied to the summary", async () => {
    const { gitlab, run } = await setUp();
    for (let count = 0; count < 100; count++) gitlab.say("maintainer", "added 1 commit", { system: true });
    await run({ env });
    gitlab.say("maintainer", "Thanks.", { thread: gitlab.summaries()[0] });
    await run({ env });
    expect([gitlab.threads().length, gitlab.summaries().length]).toEqual([1, 1]);
  });

  test.each(["notes", "discussions"])("after a 502 for stored %s", async (what) => {
    let failures = 1;
    const intercept = ({ method, path }, answer) =>
      method === "POST" && path.endsWith(what) && failures-- > 0 ? { ...answer(), status: 502 } : undefined;
    const { gitlab, log } = await commented({ host: { intercept } });
    expect([gitlab.threads().length, gitlab.summaries().length]).toEqual([1, 1]);
    expect(log).not.toContain("warning");
  });
});

test("somebody else's note with our marker is ignored", async () => {
  const { gitlab, run } = await commented();
  const copies = gitlab.discussions
    .splice(0)
    .map(({ notes: [{ body, position }] }) => gitlab.say("stranger", body, { position }));
  expect(copies).toHaveLength(2);
  await run({ env });
  expect([gitlab.threads().length, gitlab.summaries().length]).toEqual([1, 1]);
});

test("a dismissal counts only from a person who may push, and in the open", async () => {
  const { gitlab, run } = await commented({ script: () => comment({ ...DEFECT, category: "security" }) });
  const [thread] = gitlab.threads();
  for (const user of ["stranger", "reporter", "other_bot"]) gitlab.say(user, "/ocr dismiss It is fine.", { thread });
  gitlab.say("maintainer", "/ocr dismiss A secret reason.", { thread, internal: true });
  const refused = await run({ env });
  expect(refused.log.match(/A dismissal by \w+ does not count/g)).toHaveLength(3);
  expect((await refused.gate()).code).toBe(1);

  gitlab.say("maintainer", "/ocr dismiss The last price is a sentinel.", { thread });
  const job = await run({ env });
  expect((await job.gate()).code).toBe(0);
  expect(thread.notes[0]).toMatchObject({ resolved: true, body: expect.stringContaining("is a sentinel") });
  expect([job.read("gl-code-quality-report.json"), job.read("gl-sast-report.json").vulnerabilities]).toEqual([[], []]);
});

test("300 findings make 30 threads and one summary, and all are in the report", async () => {
  const line = (n) => `export const v${n} = compute(${n});`;
  const change = { before: {}, after: { "big.js": linesOf(300, line) } };
  const findings = Array.from({ length: 300 }, (_, n) => ({
    content: `Defect ${n}. ${"Long. ".repeat(200)}`,
    existing_code: line(n + 1),
  }));
  const batch = (round) => ({ calls: comment(...findings.slice((round - 1) * 20, round * 20)).calls.slice(0, 1) });
  const script = ({ round }) => (round <= 15 ? batch(round) : done());
  const inputs = { verifier: "false", "context-window": "1m", "token-budget": "0" };
  const { gitlab, read } = await commented({ change, script }, { inputs });
  expect([gitlab.threads().length, read("gl-code-quality-report.json").length]).toEqual([30, 300]);
  expect(gitlab.summaries()[0].notes[0].body).toContain("did not fit");
});

test("the instance's own CA is trusted for the API and for git", async () => {
  const { file, tls } = makeCertificate();
  const { gitlab, log } = await commented({ host: { tls } }, { env: { CI_SERVER_TLS_CA_FILE: file } });
  expect(gitlab.threads(), log).toHaveLength(1);
});

test("a short rate limit is waited out", async () => {
  let limits = 1;
  const intercept = (request) =>
    isThread(request) && limits-- > 0 ? { status: 429, headers: { "retry-after": "1" } } : undefined;
  const { gitlab, log } = await commented({ host: { intercept } });
  expect(log).toContain("Waiting 1s");
  expect(gitlab.threads()).toHaveLength(1);
});

test.each([
  ["no token", "", undefined, "masked, unprotected variable OCR_GITLAB_TOKEN"],
  ["the job's token", JOB_TOKEN, undefined, "a job's token cannot comment"],
  ["a token of another project", GITLAB_TOKEN, { status: 404 }, "the Developer role in the merge request's project"],
  ["a long rate limit", GITLAB_TOKEN, { status: 429, headers: { "retry-after": "600" } }, "Run the job again later"],
  ["an outage", GITLAB_TOKEN, { status: 503 }, "GitLab answered 503. Run the job again."],
  ["a sign-in page", GITLAB_TOKEN, { status: 200, body: Buffer.from("<html>") }, "did not answer with JSON"],
])("%s costs the comments only, and the warning names the cure", async (_, token, answer, hint) => {
  const job = await commented(
    { host: { intercept: (request) => (isApi(request) ? answer : undefined) } },
    { env: { OCR_GITLAB_TOKEN: token } },
  );
  expect(job.log.match(/^warning: .*/gm)).toEqual([expect.stringContaining(hint)]);
  expect(job.gitlab.discussions).toEqual([]);
  expect(job.read("gl-code-quality-report.json")).toHaveLength(1);
  expect(await job.gate()).toMatchObject({ code: 1, log: expect.not.stringContaining("/ocr dismiss") });
});

test("a token that only reads costs the comments only, and still reads a dismissal", async () => {
  const reading = { env: { OCR_GITLAB_TOKEN: READ_TOKEN } };
  const job = await commented({}, reading);
  const hint = "(insufficient_scope). Give OCR_GITLAB_TOKEN the api scope";
  expect(job.log.match(/^warning: .*/gm)).toEqual([expect.stringContaining(hint)]);
  expect(job.gitlab.discussions).toEqual([]);
  expect(job.read("gl-code-quality-report.json")).toHaveLength(1);
  expect(await job.gate()).toMatchObject({ code: 1, log: expect.stringContaining("/ocr dismiss") });

  job.gitlab.say("maintainer", `/ocr dismiss ${job.read("result.json").comments[0].id} The last price is a sentinel.`);
  expect((await (await job.run(reading)).gate()).code).toBe(0);
});

test.each([
  ["before the review leaves it its time", "GET", "GitLab did not answer in time."],
  ["after the review ends with the time budget", "POST", "Could not comment on the merge request. The time budget"],
])("a GitLab that hangs %s", async (_, hung, warning) => {
  const intercept = (request) => (isApi(request) && request.method === hung ? new Promise(() => {}) : undefined);
  const job = await commented({ host: { intercept } }, { inputs: { "time-budget": "20s" } });
  expect([job.log, job.read("result.json").status]).toEqual([expect.stringContaining(warning), "complete"]);
});

test("with comments off, GitLab's API is never called", async () => {
  const { gitlab, log } = await commented({}, { inputs: { comments: "off" } });
  expect([gitlab.requests, log]).toEqual([[], expect.not.stringContaining("warning")]);
});
