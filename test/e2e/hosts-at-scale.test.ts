// The cache and the shards through the pushes of a request, which both hosts must get through alike.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkOutFeature } from "../fakes/github-runner.ts";
import { PROJECT, startGitLab } from "../fakes/gitlab.ts";
import { GITLAB_TOKEN } from "../fakes/gitlab-api.ts";
import { mergeRequestPipeline, pushed } from "../fakes/gitlab-runner.ts";
import { startReview } from "../gitlab/job.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";

const FILES = { "a/a.js": "high_a();\n", "b/b.js": "medium_b();\n", "c/c.js": "fine();\n", "d/d.js": "fine();\n" };

/** `run(inputs)` is a job on a fresh runner, to `{ code, log, result }`. A shard's folder goes below `shards`. */
const HOSTS = {
  async GitHub(origin, model, shards) {
    const github = await openGitHubFor(origin, model, { cache: true });
    return {
      async run(inputs = {}) {
        const { shard, mode } = inputs;
        const own = { "upload-artifact": String(!!shard), ...(mode && { "llm-token": "", "llm-url": "" }) };
        const job = await github.run(checkOutFeature(origin), { comments: "inline", ...own, ...inputs });
        expect(job.warnings, job.log).toEqual([]);
        if (shard)
          expect([job.summary, job.annotations, github.artifacts[0].name]).toEqual([
            "",
            [],
            `ocr-shard-${shard[0]}-of-2`,
          ]);
        for (const { name, files } of github.artifacts.splice(0)) writeFiles(join(shards, name), files);
        return job;
      },
      threads: () => github.pull.threads.map(({ path, resolved }) => [path, resolved]),
      published: () => github.pull.comments.length + github.uploads.length,
      say: github.pull.say,
    };
  },

  async GitLab(origin, model, shards) {
    const gitlab = await startGitLab();
    gitlab.createProject(PROJECT.path, origin);
    const caches = tempDir();
    return {
      async run(inputs = {}) {
        const { shard = "", mode } = inputs;
        const pipeline = mergeRequestPipeline(gitlab, pushed(gitlab, origin, origin.git("rev-parse", "feature")));
        const [kept, cache] = [join(caches, `cache-${shard[0]}`), join(pipeline.dir, ".ocr-cache")];
        if (existsSync(kept)) cpSync(kept, cache, { recursive: true });
        const env = { OCR_GITLAB_TOKEN: GITLAB_TOKEN, ...(mode && { OCR_LLM_TOKEN: "", OCR_LLM_URL: "" }) };
        const job = startReview(pipeline, model, { inputs, env });
        const { code, log, read } = await job.ended;
        if (code !== 0) return { code, log };
        if (existsSync(cache)) cpSync(cache, kept, { recursive: true });
        if (shard) cpSync(job.folder, join(shards, shard[0]), { recursive: true });
        return { code: shard ? code : (await job.gate()).code, log, result: read("result.json") };
      },
      threads: () => gitlab.threads().map(({ notes: [{ position, resolved }] }) => [position.new_path, resolved]),
      published: () => gitlab.summaries().length,
      say: gitlab.say,
    };
  },
};

describe.each(Object.entries(HOSTS))("on %s", { timeout: 400_000 }, (_, openHost) => {
  async function setUp() {
    const [origin, model, shards] = [
      createChange({ "root.js": "start();\n" }, FILES),
      await startDefectModel(),
      tempDir(),
    ];
    origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
    const host = await openHost(origin, model, shards);
    // These few small files would otherwise be one unit.
    const run = (inputs = {}) => host.run(inputs.mode ? inputs : { grouping: "none", ...inputs });
    return { origin, shards, host: { ...host, run } };
  }
  const threads = (fixed) => [
    ["a/a.js", fixed],
    ["b/b.js", false],
  ];

  test("a push costs what it changed, and the cache reposts, resolves and revives nothing", async () => {
    const { origin, host } = await setUp();
    async function push(files, code, asked) {
      if (files) origin.commit(files, `Change ${Object.keys(files)}`);
      const job = await host.run();
      const fresh = job.result.files.filter(({ outcome }) => outcome !== "cached").map(({ path }) => path);
      expect([job.code, fresh, host.threads()], job.log).toEqual([code, asked, threads(code === 0)]);
      return job.result;
    }
    await push(undefined, 1, Object.keys(FILES));
    expect((await push(undefined, 1, [])).summary.total_tokens).toBe(0);
    await push({ "c/c.js": "finer();\n" }, 1, ["c/c.js"]);
    await push({ "a/a.js": "mended();\n" }, 0, ["a/a.js"]);
    await push({ "c/c.js": "finest();\n" }, 0, ["c/c.js"]);
  });

  test("only the merge publishes, a missing shard resolves nothing, and a dismissal needs only the merge", async () => {
    const { origin, shards, host } = await setUp();
    const merge = (from = shards) => host.run({ mode: "merge", "merge-from": from });
    async function runShards() {
      for (const shard of ["1/2", "2/2"]) expect((await host.run({ shard })).code).toBe(0);
    }
    await runShards();
    expect([host.published(), host.threads()]).toEqual([0, []]);
    const first = await merge();
    expect([first.code, first.result.status, host.threads()], first.log).toEqual([1, "complete", threads(false)]);

    host.say("maintainer", `/ocr dismiss ${first.result.comments[0].id} It cannot fail.`);
    expect((await merge()).code).toBe(0);
    expect(host.threads()).toHaveLength(2);

    origin.commit({ "b/b.js": "mended();\n" });
    expect(await merge()).toMatchObject({ code: 2, log: expect.stringContaining("The shards reviewed") });
    await runShards();
    const ofB = (name) => JSON.parse(readFileSync(join(shards, name, "result.json"))).files[1].outcome !== "excluded";
    const without = await merge(
      join(
        shards,
        readdirSync(shards).find((name) => !ofB(name)),
      ),
    );
    expect([without.code, without.result.status, host.threads()[1]]).toEqual([3, "partial", ["b/b.js", false]]);
    const last = await merge();
    expect([last.code, last.result.summary.files_cached, host.threads()[1]]).toEqual([0, 3, ["b/b.js", true]]);
  });
});

test("on GitHub, a cache service that refuses costs only the cache", async () => {
  const origin = createChange({ "root.js": "start();\n" }, FILES);
  const intercept = ({ path }) => (path.includes("CacheService") ? { status: 403, body: { msg: "No." } } : undefined);
  const github = await openGitHubFor(origin, await startDefectModel(), { cache: true, intercept });
  expect(await github.run(checkOutFeature(origin))).toMatchObject({ code: 1, result: { status: "complete" } });
  expect([github.requests.some(({ path }) => path.endsWith("CreateCacheEntry")), github.caches]).toEqual([true, []]);
});
