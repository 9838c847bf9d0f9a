import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { call, comment, done, startModel } from "./fakes/model.ts";
import { runCli } from "./support/product.ts";
import { createChange, tempDir } from "./support/repo.ts";
import { phases, reviewWith, rounds } from "./support/reviewing.ts";

test("every changed file has an outcome, and a source file with binary content is never clean", async () => {
  const repo = createChange(
    { "gone.txt": "x\n", "old/name.py": "x = 1\n".repeat(9) },
    {
      "gone.txt": null,
      "old/name.py": null,
      "new/name.py": "x = 1\n".repeat(9),
      "a.ts": "a();\n",
      "hidden.js": "evil();\0",
      "logo.png": "\0",
      "yarn.lock": "a\n",
    },
  );
  const { result } = await reviewWith(repo, done);
  expect(result.files.map(({ path, outcome, reason }) => [path, outcome, reason])).toEqual([
    ["a.ts", "reviewed", undefined],
    ["gone.txt", "excluded", "deleted"],
    ["hidden.js", "unfinished", "input"],
    ["logo.png", "excluded", "binary"],
    ["new/name.py", "excluded", "no_content"],
    ["yarn.lock", "excluded", "default_path"],
  ]);
  expect(result).toMatchObject({ status: "partial", reason: "input" });
});

test("a change with nothing to review asks no model", async () => {
  const { result, model } = await reviewWith(createChange({}, { "notes.md": "Hello.\n" }), done);
  expect(result).toMatchObject({ status: "skipped", reason: "nothing-to-review" });
  expect(model.requests).toEqual([]);
});

test("a pure rename, a mode change, a symlink, a submodule and an empty file ask no model", async () => {
  const repo = createChange({ "old.ts": "a();\n", "run.sh": "b\n", "link.ts": "c();\n" }, { "empty.ts": "" });
  const stage = (...entry) => repo.git("update-index", "--add", "--cacheinfo", entry.join());
  repo.git("mv", "old.ts", "new.ts");
  repo.git("update-index", "--chmod=+x", "run.sh");
  stage(120000, repo.git("rev-parse", "HEAD:link.ts"), "link.ts");
  stage(160000, repo.base, "sub");
  repo.git("commit", "--quiet", "--message", "change");

  const { result, model } = await reviewWith(repo, done);
  expect(result.files.map(({ path, outcome, reason }) => `${path} ${outcome} ${reason}`)).toEqual([
    "empty.ts excluded no_content",
    "link.ts excluded symlink",
    "new.ts excluded no_content",
    "run.sh excluded no_content",
    "sub excluded submodule",
  ]);
  expect(model.requests).toEqual([]);
});

test("cached tokens and their cost are reported", async () => {
  const script = () => ({ ...done(), usage: { input: 1_000, cacheRead: 600, output: 100 } });
  const { result } = await reviewWith(createChange({}, { "a.ts": "a();\n" }), script, {
    options: { "llm-price": "2,10,0.2" },
  });
  expect(result.summary).toMatchObject({
    input_tokens: 1_000,
    cache_read_tokens: 600,
    total_tokens: 1_100,
    cost: 0.00192,
  });
});

test("planted credentials reach no request, log or report", async () => {
  const secret = (seed) => ["ghp", `${seed}Zq7Lm3Xc9Vb2Nk8Jh4Gf6Ds1Aw5Er0TyUiO`].join("_");
  const [changed, unchanged, dotenv, described, excluded] = [..."ABCDE"].map(secret);
  const repo = createChange(
    { "lib/config.ts": `export const deployToken = "${unchanged}";\n`, ".env": `TOKEN=${dotenv}\n` },
    { "a.ts": `connect("${changed}", deployToken);\n`, "notes.md": `Use ${excluded}\n` },
    `Use ${described}`,
  );
  const prying = [
    call("code_search", { search_text: "ghp_" }),
    call("code_search", { search_text: "token|connect", regex: true, ignore_case: true }),
    call("code_search", { search_text: unchanged.slice(0, 8) }),
    call("file_read", { file_path: ".env" }),
    call("file_read", { file_path: "lib/config.ts" }),
    call("file_read_diff", { path_array: ["notes.md", ".env"] }),
  ];
  const finding = {
    content: "Never closed.",
    existing_code: 'connect("[masked-secret]", deployToken);',
    suggestion_code: "x();",
  };
  const model = await startModel(phases(rounds({ calls: prying }, comment(finding))));
  onTestFinished(model.close);
  const out = tempDir();
  const { stdout, stderr } = await runCli(["review", "--from", "main", "-b", described, "--output-dir", out], {
    cwd: repo.dir,
    env: model.env(),
  });

  const reports = readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
  const everything = [stdout, stderr, ...reports, ...model.requests.map(({ body }) => JSON.stringify(body))].join("\n");
  expect(everything).not.toContain(changed.slice(8));
  expect(model.requests[1].last).toContain('deployToken = "[masked-secret]"');
  const { comments } = JSON.parse(readFileSync(join(out, "result.json"), "utf8"));
  expect(comments.map(({ path, severity, suggestion_code }) => [path, severity, suggestion_code])).toEqual([
    ["a.ts", "high", undefined],
    ["a.ts", "critical", undefined],
    ["notes.md", "critical", undefined],
  ]);
});
