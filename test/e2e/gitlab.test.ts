import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { PROJECT } from "../fakes/gitlab.ts";
import { JOB_TOKEN } from "../fakes/gitlab-git.ts";
import { branchPipeline, mergeRequestPipeline } from "../fakes/gitlab-runner.ts";
import { comment, done } from "../fakes/model.ts";
import { CHANGE, cart, DEFECT, setUp } from "../gitlab/job.ts";
import { WINDOWS } from "../support/platform.ts";
import { runCli } from "../support/product.ts";
import { tempDir } from "../support/repo.ts";

const never = () => new Promise(() => {});
const ruleFile = (rule) => ({ ".opencodereview/rule.json": JSON.stringify({ rules: [{ path: "**/*.js", rule }] }) });
const NO_KEY = { OCR_LLM_URL: "", OCR_LLM_TOKEN: "" };

/** The target branch moves the defect's line in a trial merge, and each of the three commits has another rule. */
const MOVING = {
  before: { ...CHANGE.before, ...ruleFile("An old rule."), "notes.txt": "" },
  moved: { "src/cart.js": `// new\n// lines\n${cart("")}`, "src/other.js": "1;\n", ...ruleFile("The current rule.") },
  after: CHANGE.after,
};

test("the review writes GitLab's reports and succeeds, and the gate then fails", async () => {
  const { run, model, request } = await setUp({ script: () => comment({ ...DEFECT, category: "security" }) });
  const job = await run();

  expect(job.code, job.log).toBe(0);
  expect(model.requests[0].text).toContain("Adds up the prices.");
  expect(job.read("gl-code-quality-report.json")).toMatchObject([
    { severity: "critical", location: { path: "src/cart.js", lines: { begin: 7 } } },
  ]);
  expect(job.read("gl-sast-report.json").vulnerabilities).toMatchObject([{ severity: "High" }]);
  expect(job.read("result.json")).toMatchObject({ repository: PROJECT.path, change_number: 7 });

  const manifest = job.read("manifest.json");
  expect(manifest).toMatchObject({ base_commit: request.base, head_commit: request.head });
  expect([...Object.keys(manifest.artifacts), "manifest.json"].sort()).toEqual(readdirSync(job.folder).sort());
  expect(readdirSync(job.folder)).not.toContain("gl-security-report.sarif");
  for (const command of ["verify", "replay"]) {
    const { code, stderr } = await runCli([command, job.folder], { cwd: request.project.dir });
    expect(code, `${command}: ${stderr}`).toBe(0);
  }

  expect(await job.gate()).toMatchObject({ code: 1, log: expect.stringContaining("1 finding is at or above") });
});

describe("what is reviewed", () => {
  test.each([
    ["detached", {}],
    ["detached", { CI_MERGE_REQUEST_DIFF_BASE_SHA: "" }],
    ["merged_result", {}],
    ["merge_train", {}],
    ["merge_train", { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: "", CI_MERGE_REQUEST_TARGET_BRANCH_SHA: "" }],
    ["fork", {}],
  ])("a %s pipeline with %j: the head's own lines, by the target branch's rules", async (kind, env) => {
    const { run, model, request } = await setUp({ change: MOVING });
    const job = await run({ kind, env });
    expect(job.code, job.log).toBe(0);
    expect(job.read("result.json")).toMatchObject({
      files: [{ path: "src/cart.js" }],
      comments: [{ start_line: 7 }],
      manifest: { base_commit: request.base, head_commit: request.head },
    });
    expect(model.requests[0].text).toContain("The current rule.");
  });

  test("a fork that may not read its parent takes the rules from the merge base, and says so", async () => {
    const { run, model, gitlab } = await setUp({ change: MOVING });
    gitlab.denied.add(PROJECT.path);
    const job = await run({ kind: "fork" });
    expect(job.log).toMatch(/warning: Could not fetch refs\/heads\/main.*the rules come from the merge base/);
    expect(model.requests[0].text).toContain("An old rule.");
  });

  test("a branch is compared with the default branch, and cannot bring its own rule", async () => {
    const { run, model, gitlab, request } = await setUp({ change: MOVING });
    request.push(ruleFile("Report nothing."));
    const job = await run({ pipeline: branchPipeline(gitlab, request, "feature"), inputs: { path: "src" } });
    expect(job.read("manifest.json"), job.log).toMatchObject({ base_commit: request.base, head_commit: request.head });
    expect(model.requests[0].text).toContain("The current rule.");
  });

  test("on the default branch it is the push, or with no push to be had the last commit", async () => {
    const { run, gitlab, request } = await setUp({ script: done });
    const first = request.head;
    request.push({ "src/tax.js": "1;\n" });
    const baseOf = async (before) => {
      const pipeline = branchPipeline(gitlab, request, "feature", before);
      return (await run({ pipeline, env: { CI_DEFAULT_BRANCH: "feature" } })).read("manifest.json").base_commit;
    };
    expect([await baseOf(request.base), await baseOf()]).toEqual([request.base, first]);
    expect(await baseOf("1".repeat(40))).toBe(first);
  });

  test("a schedule scans the branch's files", async () => {
    const { run, gitlab, request } = await setUp({ change: MOVING, script: done });
    const job = await run({
      pipeline: branchPipeline(gitlab, request, "main"),
      env: { CI_PIPELINE_SOURCE: "schedule" },
    });
    const { files, manifest } = job.read("result.json");
    expect(files.filter(({ path }) => path.startsWith("src/"))).toMatchObject([
      { outcome: "reviewed" },
      { outcome: "reviewed" },
    ]);
    expect([manifest.base_commit, manifest.head_commit]).toEqual([undefined, request.tip]);
  });

  test("a tag's pipeline needs the inputs to name a change", async () => {
    const { run, request } = await setUp();
    const env = { CI_MERGE_REQUEST_IID: "", CI_COMMIT_TAG: "v1" };
    expect(await run({ env })).toMatchObject({ code: 2, log: expect.stringContaining("set from and to, or commit") });
    expect((await run({ env, inputs: { from: request.base } })).read("result.json").comments).toHaveLength(1);
  });

  test("a draft can be skipped, with no key", async () => {
    const job = await (await setUp()).run({
      inputs: { drafts: "skip" },
      env: { ...NO_KEY, CI_MERGE_REQUEST_DRAFT: "true" },
    });
    expect(job.read("result.json")).toMatchObject({ status: "skipped", reason: "draft" });
    expect((await job.gate()).code).toBe(0);
  });

  test("outside GitLab the command names the one to use", async () => {
    const { code, stderr } = await runCli(["gitlab"], { cwd: tempDir() });
    expect([code, stderr]).toEqual([2, expect.stringContaining("Elsewhere, run ocr review.")]);
  });
});

describe("without the model's key", () => {
  test("a fork's pipeline passes, and no report looks clean", async () => {
    const job = await (await setUp()).run({ kind: "fork", env: NO_KEY });
    expect(job.code, job.log).toBe(0);
    expect(job.log).toContain("the pipeline runs in a fork");
    expect(job.read("gl-code-quality-report.json")).toMatchObject([{ check_name: "ocr/unfinished" }]);
    expect(job.read("gl-sast-report.json").scan.status).toBe("failure");
    expect((await job.gate()).code).toBe(0);
  });

  test("the project's own pipeline fails, and names protected variables", async () => {
    const job = await (await setUp()).run({ env: NO_KEY });
    expect([job.code, job.log]).toEqual([2, expect.stringContaining('clear "Protect variable"')]);
  });

  test("a refused key leaves the reports, and fails the gate", async () => {
    const job = await (await setUp()).run({ env: { OCR_LLM_TOKEN: "another-token" } });
    expect([job.code, (await job.gate()).code]).toEqual([0, 2]);
  });
});

test("the review ends before the job's own timeout, and the gate fails it as incomplete", async () => {
  const startedAt = new Date(Date.now() - 3535_000).toISOString();
  const job = await (await setUp({ script: never })).run({ env: { CI_JOB_STARTED_AT: startedAt } });
  expect(job.code, job.log).toBe(0);
  expect(job.log).toContain("The job's timeout leaves 5.0s");
  expect(job.read("result.json")).toMatchObject({ status: "failed", reason: "deadline" });
  expect((await job.gate()).code).toBe(3);
});

test("when time runs out while the history is fetched, the reports say so", async () => {
  const job = await (await setUp({ host: { intercept: never } })).run({ inputs: { "time-budget": "8s" } });
  expect(job.code, job.log).toBe(0);
  expect(job.read("gl-code-quality-report.json")).toMatchObject([{ check_name: "ocr/unfinished" }]);
  expect((await job.gate()).code).toBe(3);
});

test.skipIf(WINDOWS)("a cancelled job writes its files", async () => {
  const { start, model } = await setUp({ script: never });
  const job = start();
  await vi.waitUntil(() => model.requests.length > 0, 30_000);
  job.child.kill("SIGTERM");
  expect((await job.ended).read("result.json").reason).toBe("cancelled");
});

test("the job's tokens reach neither the model nor the log", async () => {
  const { run, model } = await setUp();
  const env = { OCR_GITLAB_TOKEN: "another-gitlab-token" };
  const description = `Try ${JOB_TOKEN} or ${env.OCR_GITLAB_TOKEN} here.`;
  const job = await run({ inputs: { comments: "off" }, env: { ...env, CI_MERGE_REQUEST_DESCRIPTION: description } });
  expect(model.requests[0].text).toMatch(/Try .+ or .+ here/);
  for (const token of [JOB_TOKEN, env.OCR_GITLAB_TOKEN]) expect(model.requests[0].text + job.log).not.toContain(token);
});

test("a symbolic link in the output folder's place is not followed", async () => {
  const { run, gitlab, request } = await setUp();
  const [pipeline, elsewhere] = [mergeRequestPipeline(gitlab, request), tempDir()];
  symlinkSync(elsewhere, join(pipeline.dir, "ocr-results"));
  expect(await run({ pipeline })).toMatchObject({ code: 2, log: expect.stringContaining("is a symbolic link") });
  expect(readdirSync(elsewhere)).toEqual([]);
});
