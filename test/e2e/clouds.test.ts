// The Action in each cloud and each federation, with no stored key.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLIENT_SECRET } from "../fakes/cloud-logins.ts";
import { startClouds } from "../fakes/clouds.ts";
import { checkOutFeature } from "../fakes/github-runner.ts";
import { setUp } from "../gitlab/job.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { FEDERATIONS, LOGIN_ACTIONS, MACHINE_LOGINS, onGitHub, onGitLab } from "../support/logins.ts";
import { runCli } from "../support/product.ts";
import { createChange, tempDir } from "../support/repo.ts";

const FILES = Object.fromEntries(["a", "b", "c", "d"].map((name) => [`${name}.js`, `high_${name}();\n`]));
const AWS_LOGIN = LOGIN_ACTIONS["aws-actions/configure-aws-credentials"];
const REVIEWED = { code: 1, outputs: { status: "complete", findings: "4" }, warnings: [] };

async function open(options) {
  const origin = createChange({ "root.js": "start();\n" }, FILES);
  const model = await startDefectModel();
  const [clouds, github] = [await startClouds(model, options), await openGitHubFor(origin, model)];
  const noKey = { "llm-url": "", "llm-token": "", "llm-model": "", comments: "off", "upload-sarif": "false" };
  const run = (env, inputs, job = checkOutFeature(origin)) => github.run(job, { ...noKey, ...inputs }, env);
  return { origin, model, clouds, run };
}

/** The secrets that are in the artifact's folder or in one of the texts. */
function leaked(secrets, folder, ...texts) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => name)).toContain("result.json");
  const published = [...texts, ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8"))];
  return secrets.filter((secret) => published.some((text) => text.includes(secret)));
}

function expectHidden(secrets, { masked, log, summary, outputs }) {
  expect(masked).toEqual(expect.arrayContaining(secrets));
  expect(leaked(secrets, dirname(outputs["result-file"]), log, summary)).toEqual([]);
}

test.each(Object.keys(FEDERATIONS))(
  "%s: GitHub's ID token is exchanged once, and again when it expires halfway",
  async (name) => {
    const { model, clouds, run } = await open({ expireAfter: 3 });
    const job = await run(onGitHub(name, clouds));
    expect(job, job.log).toMatchObject(REVIEWED);
    expect(clouds.calls.length).toBeGreaterThan(5);
    expect(clouds.exchanges).toHaveLength(2);
    expect(model.refused).toEqual([]);
    expectHidden(clouds.secrets, job);
  },
);

test.each(Object.entries({ ...LOGIN_ACTIONS, ...MACHINE_LOGINS }))("it takes the login of %s", async (_, variables) => {
  const { clouds, run } = await open();
  const job = await run({ ...clouds.addresses, ...clouds.githubOidc, ...variables(clouds) });
  expect(job, job.log).toMatchObject(REVIEWED);
  expect(clouds.refused).toEqual([]);
  expectHidden(clouds.secrets, job);
});

test("a server that quotes the request gives no credential away", async () => {
  const intercept = ({ url, headers }) =>
    url.pathname.startsWith("/mantle")
      ? { status: 400, body: { message: `Bad: ${headers["x-amz-security-token"]}` } }
      : undefined;
  const { clouds, run } = await open({ intercept });
  const job = await run(onGitHub("bedrock", clouds));
  expect(job).toMatchObject({ code: 3, log: expect.stringContaining("Bad: ***") });
  expectHidden(clouds.secrets, job);
});

test("a fork's run, which gets no ID token, is skipped; any other job is told which permission it lacks", async () => {
  const { origin, clouds, run } = await open();
  const env = { ...clouds.addresses, ...FEDERATIONS.bedrock[1]() };
  const fork = checkOutFeature(origin);
  fork.event.pull_request.head.repo.full_name = "fork/shop";
  expect(await run(env, {}, fork)).toMatchObject({ outputs: { status: "skipped", reason: "no-credentials" } });
  expect(await run(env)).toMatchObject({ code: 2, log: expect.stringContaining("id-token: write") });
  expect(clouds.secrets).toEqual([]);
});

test("the next run, with new credentials, finds the first one's results in the cache", async () => {
  const { clouds, run } = await open();
  const inputs = { "cache-dir": tempDir() };
  for (const env of [() => onGitHub("vertex", clouds), () => ({ ...clouds.addresses, ...AWS_LOGIN(clouds) })]) {
    expect(await run(env(), inputs)).toMatchObject(REVIEWED);
    const { length } = clouds.calls;
    expect(await run(env(), inputs)).toMatchObject({ ...REVIEWED, result: { summary: { files_cached: 4 } } });
    expect(clouds.calls).toHaveLength(length);
  }
});

test("Azure takes a client secret too, and its refusal stops the run with the reason", async () => {
  const { clouds, run } = await open();
  const env = { ...clouds.addresses, ...FEDERATIONS.foundry[1]() };
  const job = await run({ ...env, AZURE_CLIENT_SECRET: CLIENT_SECRET }, { "cache-secret": "the secret of the cache" });
  expect(job, job.log).toMatchObject(REVIEWED);
  expectHidden([CLIENT_SECRET, "the secret of the cache", ...clouds.secrets], job);
  const refused = await run({ ...env, AZURE_CLIENT_SECRET: "an-old-secret" });
  expect(refused).toMatchObject({ code: 2, log: expect.stringMatching(/Cannot log in to Azure: .*AADSTS700212/) });
});

test.each(["bedrock", "vertex", "foundry", "anthropic", "openai"])(
  "%s: a GitLab job logs in with its ID token",
  async (name) => {
    const { model, run } = await setUp();
    const clouds = await startClouds(model);
    const noKey = Object.fromEntries(Object.keys(model.env()).map((variable) => [variable, ""]));
    const job = await run({ env: { ...noKey, ...onGitLab(name, clouds) } });
    expect(job.read("result.json"), job.log).toMatchObject({ status: "complete", comments: [{ path: "src/cart.js" }] });
    expect(clouds.exchanges).toHaveLength(1);
    expect(leaked(clouds.secrets, job.folder, job.log)).toEqual([]);
  },
);

test("on the command line, llm test tries the login, and one that never answers ends with the time budget", async () => {
  let hangs = false;
  const { origin, clouds } = await open({ intercept: () => (hangs ? new Promise(() => {}) : undefined) });
  const ocr = (...args) => runCli(args, { cwd: origin.dir, env: onGitLab("bedrock", clouds) });
  expect((await ocr("review", "--from", "main", "--preview")).code).toBe(0);
  expect(clouds.exchanges).toEqual([]);
  expect((await ocr("llm", "test")).stdout).toContain("Model: anthropic.claude-");
  expect(clouds.exchanges).toEqual(["aws"]);

  hangs = true;
  // The login's own timeout is as long as this test's.
  expect((await ocr("review", "--from", "main", "--time-budget", "5s")).code).toBe(3);
});

test("an outage of Azure's login service is waited out", async () => {
  const outages = [503, 429];
  const intercept = ({ url }) =>
    url.protocol === "https:" && outages.length ? { status: outages.pop(), body: {} } : undefined;
  const { clouds, run } = await open({ intercept });
  const job = await run(onGitHub("foundry", clouds));
  expect(job, job.log).toMatchObject(REVIEWED);
  expect(outages).toEqual([]);
});
