// The workflows that we show, under GitHub's own kind of tools.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GITHUB_TOKEN, startGitHub } from "../fakes/github.ts";
import { checkOutFeature, checkOutPush } from "../fakes/github-runner.ts";
import { startDefectModel } from "../support/defects.ts";
import { createChange, createRepo, tempDir, writeFiles } from "../support/repo.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ACTION = "org/ocr-action@v1";

const workflowsIn = (page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```yaml\n(.*?)^```/gms)]
    .map(([, text]) => text)
    .filter((text) => /^jobs:/m.test(text));
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
const SHOWN = PAGES.filter((page) => page.endsWith(".md")).flatMap((page) =>
  workflowsIn(page).map((text, index) => [`${page}, workflow ${index + 1}`, text]),
);

function run(program, args, cwd) {
  const env = { PATH: process.env.PATH, HOME: tempDir(), ACT_DISABLE_VERSION_CHECK: "1" };
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, log: stdout + stderr }),
    );
  });
}

test.each(SHOWN)("%s passes zizmor and actionlint", async (_name, workflow) => {
  const repo = createRepo();
  repo.write({ ".github/workflows/review.yml": workflow });
  const audit = await run("zizmor", ["--offline", ".github/workflows/review.yml"], repo.dir);
  expect(audit.code, audit.log).toBe(0);

  // Only of a local action does actionlint know the inputs.
  cpSync(join(ROOT, "action.yml"), join(repo.dir, "action.yml"));
  repo.write({ ".github/workflows/review.yml": workflow.replaceAll(ACTION, "./"), "dist/action.js": "" });
  const lint = await run("actionlint", [], repo.dir);
  expect(lint.code, lint.log).toBe(0);
});

test("the README's workflow reviews a pull request, and then its merge, under act", async () => {
  const origin = createChange({ "root.js": "start();\n" }, { "a.js": "high_a();\n" });
  const [github, model] = [await startGitHub({ origin }), await startDefectModel()];
  const action = tempDir();
  for (const part of ["action.yml", "package.json", "dist", "prompts", "rules"]) {
    cpSync(join(ROOT, part), join(action, part), { recursive: true });
  }

  function act({ dir, event, env }) {
    const temp = tempDir();
    const payload = { ...event, ref: env.GITHUB_REF, number: event.pull_request?.number };
    writeFiles(temp, { "review.yml": workflowsIn("README.md")[0], "event.json": JSON.stringify(payload) });
    const { OCR_LLM_TOKEN: key, ...endpoint } = model.env();
    const options = [
      ["--workflows", join(temp, "review.yml")],
      ["--eventpath", join(temp, "event.json")],
      ["--platform", "ubuntu-latest=-self-hosted"],
      ["--container-daemon-socket", "-"],
      ["--action-offline-mode"],
      ["--local-repository", `${ACTION}=${action}`],
      // Both would otherwise listen on the machine's outer address.
      ["--artifact-server-addr", "127.0.0.1"],
      ["--cache-server-addr", "127.0.0.1"],
      ["--secret", `GITHUB_TOKEN=${GITHUB_TOKEN}`],
      ["--secret", `ANTHROPIC_API_KEY=${key}`],
      ...Object.entries({ ...github.env, ...endpoint }).map((pair) => ["--env", pair.join("=")]),
    ];
    github.artifacts.length = 0;
    return run("act", [env.GITHUB_EVENT_NAME, ...options.flat()], dir);
  }

  const opened = await act(checkOutFeature(origin));
  expect(opened.log).toContain("1 finding is at or above fail-on: high.");
  expect(opened.log).not.toContain("::warning");
  expect(opened.code).toBe(1);
  expect(github.alerts.open("refs/pull/7/head")).toEqual(["a.js:1"]);
  expect(github.pull.comments).toMatchObject([{ body: expect.stringContaining("Code review failed: 1 finding") }]);
  const [{ id }] = JSON.parse(github.artifacts[0].files["result.json"]).comments;

  github.pull.say("maintainer", `/ocr dismiss ${id} It cannot fail.`);
  origin.git("checkout", "--quiet", "main");
  origin.git("merge", "--quiet", "--squash", "feature");
  github.pull.mergeCommit = origin.commit({ "b.js": "medium_b();\n" });
  const merged = await act(checkOutPush(origin, "main", origin.base));
  expect(merged.code, merged.log).toBe(0);
  expect(github.alerts.open("refs/heads/main")).toEqual(["b.js:1"]);
});
