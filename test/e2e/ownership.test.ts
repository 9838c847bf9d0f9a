// In a container, the checkout belongs to another user than the one who runs the job.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkOutFeature } from "../fakes/github-runner.ts";
import { open } from "../git/open.ts";
import { setUp } from "../gitlab/job.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { WINDOWS } from "../support/platform.ts";
import { createChange, createRepo, repoAt, tempDir } from "../support/repo.ts";

const FOREIGN = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };

function repoIn(workspace, name, ...options) {
  mkdirSync(join(workspace, name));
  const repo = repoAt(join(workspace, name));
  repo.git("init", "--quiet", ...options);
  return repo;
}

test("a checkout in a folder of the workspace opens, from a subfolder too, and no config is written", async () => {
  const [workspace, HOME] = [tempDir(), tempDir()];
  const repo = repoIn(workspace, "app");
  const head = repo.commit({ "src/a.ts": "a();\n" });
  const git = await open(join(repo.dir, "src"), { env: { ...FOREIGN, HOME }, workspace });
  expect([git.root, await git.run(["rev-parse", "HEAD"])]).toEqual([repo.dir, `${head}\n`]);
  expect(readdirSync(HOME)).toEqual([]);
});

test.each([
  ["beside the workspace", (parent) => repoIn(parent, "work-2").dir],
  [
    "around the workspace",
    (parent) => {
      repoAt(parent).git("init", "--quiet");
      return join(parent, "work");
    },
  ],
  [
    "behind a link in the workspace",
    (parent) => {
      symlinkSync(createRepo().dir, join(parent, "work/link"), "junction");
      return join(parent, "work/link");
    },
  ],
  ["that is bare, as a change could commit it", (parent) => repoIn(parent, "work/bare", "--bare").dir],
])("a repository %s is still refused", async (_, place) => {
  const parent = tempDir();
  const workspace = join(parent, "work");
  mkdirSync(workspace);
  await expect(open(place(parent), { env: FOREIGN, workspace })).rejects.toThrow("another user owns it");
});

test("the Action reviews a checkout that another user owns", async () => {
  const origin = createChange({ "root.js": "start();\n" }, { "a.js": "high_a();\n" });
  const github = await openGitHubFor(origin, await startDefectModel());
  const job = checkOutFeature(origin);
  // The variable would also make git refuse the stand-in for the remote, so nothing is left to fetch.
  repoAt(job.dir).git("fetch", "--quiet", "--unshallow", "origin", origin.base, origin.head);
  expect(await github.run(job, {}, FOREIGN)).toMatchObject({
    code: 1,
    result: { status: "complete", comments: [{ path: "a.js" }] },
  });
});

test("the GitLab job reviews a checkout that another user owns", async () => {
  const { code, folder } = await (await setUp()).run({ env: FOREIGN });
  expect(code).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, "result.json"), "utf8"))).toMatchObject({
    status: "complete",
    comments: [{ path: "src/cart.js" }],
  });
});

test.skipIf(WINDOWS)("the component's first step works in such a checkout", () => {
  const component = readFileSync(new URL("../../gitlab/component.yml", import.meta.url), "utf8");
  const [clear] = parse(component.split("\n---\n")[1])["$[[ inputs.review-id ]]-review"].script;
  const repo = createChange({}, { "a.js": "a();\n", "ocr-results/result.json": "{}" });
  const env = { ...process.env, ...FOREIGN, OCR_INPUT_OUTPUT_DIR: "ocr-results" };
  execFileSync("sh", ["-c", clear], { cwd: repo.dir, env });
  expect(readdirSync(repo.dir).sort()).toEqual([".git", "a.js"]);
});
