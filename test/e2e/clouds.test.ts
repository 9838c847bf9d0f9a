// The Action in each cloud and each federation, with no stored key.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { startClouds } from "../fakes/clouds.ts";
import { checkOutFeature } from "../fakes/github-runner.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { FEDERATIONS, LOGIN_ACTIONS, onGitHub } from "../support/logins.ts";
import { createChange } from "../support/repo.ts";

const FILES = Object.fromEntries(["a", "b", "c", "d"].map((name) => [`${name}.js`, `high_${name}();\n`]));
const REVIEWED = { code: 1, outputs: { status: "complete", findings: "4" }, warnings: [] };

async function open(options) {
  const origin = createChange({ "root.js": "start();\n" }, FILES);
  const model = await startDefectModel();
  const [clouds, github] = [await startClouds(model, options), await openGitHubFor(origin, model)];
  const noKey = { "llm-url": "", "llm-token": "", "llm-model": "", comments: "off", "upload-sarif": "false" };
  const run = (env, inputs, job = checkOutFeature(origin)) => github.run(job, { ...noKey, ...inputs }, env);
  return { origin, model, clouds, run };
}

/** Every credential that was given out is masked, and is neither in the log nor in the artifact's folder. */
function expectHidden(secrets, { masked, log, summary, outputs }) {
  const folder = dirname(outputs["result-file"]);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const published = [log, summary, ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8"))];
  expect(files.map(({ name }) => name)).toContain("result.json");
  expect(masked).toEqual(expect.arrayContaining(secrets));
  expect(secrets.filter((secret) => published.some((text) => text.includes(secret)))).toEqual([]);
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

test.each(Object.keys(LOGIN_ACTIONS))("it works after %s, with nothing more", async (action) => {
  const { clouds, run } = await open();
  const job = await run({ ...clouds.addresses, ...clouds.githubOidc, ...LOGIN_ACTIONS[action](clouds) });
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
