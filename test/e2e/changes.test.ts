// Awkward changes and clones, from git to the reports of the shipped CLI.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { comment, done, startModel } from "../fakes/model.ts";
import { WINDOWS } from "../support/platform.ts";
import { runCli } from "../support/product.ts";
import { createChange, createRepo, tempDir, writeFiles } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";

const DEFECT = "share = total / 0;";
const finder = ({ task }) => (task.includes(DEFECT) ? comment({ content: "By zero.", existing_code: DEFECT }) : done());

async function review(cwd, ...flags) {
  const model = await startModel(phases(finder));
  onTestFinished(model.close);
  const out = tempDir();
  const run = await runCli(["review", "--grouping", "none", "--output-dir", out, ...flags], { cwd, env: model.env() });
  expect(run.code, run.stderr).toBe(0);
  const read = (name) => JSON.parse(readFileSync(join(out, name), "utf8"));
  const lines = Object.fromEntries(read("result.json").comments.map(({ path, start_line }) => [path, start_line]));
  return { lines, sarif: read("results.sarif") };
}

test.skipIf(WINDOWS)("odd file names are exact in the result, and encoded in SARIF", async () => {
  const names = ['q"t', "t\tb", "n\nl", "b\\s", "漢字", "a#1", "50%", "-rf", ":c", "*[a]?", "x b/y", "end /z"].map(
    (name) => `${name}.js`,
  );
  const repo = createChange({}, Object.fromEntries([...names, "space.js "].map((name) => [name, `${DEFECT}\n`])));
  const { lines, sarif } = await review(repo.dir, "--from", "main", "--force-include", "space*");

  expect(Object.keys(lines).sort()).toEqual([...names, "space.js "].sort());
  const uris = sarif.runs[0].results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  expect(uris.map(decodeURIComponent).sort()).toEqual(Object.keys(lines).sort());
  expect(uris.join("")).not.toMatch(/[^!-~]|["#:?\\]/);
});

test("odd lines, and a change that tries to hide, leave each finding on its line", async () => {
  const repo = createChange(
    { "marks.js": "-- note\n", "one.js": "a;" },
    {
      "marks.js": `++i;\n${DEFECT}\n`,
      "one.js": DEFECT,
      "crlf.js": `a;\r\n\r\n${DEFECT}\r\n`,
      "breaks.js": `// \f and \u2028\n${DEFECT}\n`,
      "long.js": `// ${"=".repeat(100_000)}\n${DEFECT}\n`,
      "hidden.js": `${DEFECT}\n`,
      ".gitignore": "hidden.js\n",
      ".gitattributes": "hidden.js -diff linguist-generated\n",
    },
  );
  const settings = { "diff.noprefix": "true", "color.ui": "always", "diff.external": "false" };
  for (const setting of Object.entries(settings)) repo.git("config", ...setting);

  expect((await review(repo.dir, "--from", "main")).lines).toEqual({
    "marks.js": 2,
    "one.js": 1,
    "crlf.js": 3,
    "breaks.js": 2,
    "long.js": 2,
    "hidden.js": 1,
  });
});

test.each([["--depth=1"], ["--filter=blob:none"]])("a clone made with %s is reviewed from a subfolder", async (how) => {
  const origin = createChange({ "src/a.js": "a;\n" }, { "src/a.js": `a;\n${DEFECT}\n` });
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = tempDir();
  origin.git("clone", "--quiet", "--no-single-branch", how, pathToFileURL(origin.dir).href, clone);
  expect((await review(join(clone, "src"), "--from", "origin/main")).lines).toEqual({ "src/a.js": 2 });
});

test("a linked worktree has its own branch and its own uncommitted work", async () => {
  const repo = createChange({ "a.js": "a;\n" }, { "a.js": `a;\n${DEFECT}\n` });
  repo.git("checkout", "--quiet", "main");
  const linked = join(tempDir(), "linked");
  repo.git("worktree", "add", "--quiet", linked, "feature");
  repo.write({ "elsewhere.js": `${DEFECT}\n` });
  writeFiles(linked, { "new.js": `${DEFECT}\n` });
  expect((await review(linked, "--from", "main")).lines).toEqual({ "a.js": 2 });
  expect((await review(linked)).lines).toEqual({ "new.js": 1 });
});

test("a SHA-256 repository with no commit is reviewed", async () => {
  const repo = createRepo("--object-format=sha256");
  repo.write({ "a.js": `${DEFECT}\n` });
  expect((await review(repo.dir)).lines).toEqual({ "a.js": 1 });
});
