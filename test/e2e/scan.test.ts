import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { comment, done, startModel } from "../fakes/model.ts";
import { runCli } from "../support/product.ts";
import { createRepo, tempDir, writeFiles } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";

const FILES = {
  ".gitignore": "out/\n",
  "out/built.js": "export const built = 1;\n",
  "src/mean.js": "export function mean(values) {\n  return sum(values) / values.length;\n}\n",
  "README.md": "# Sample\n",
};
const FINDING = {
  content: "An empty list gives NaN.",
  existing_code: "return sum(values) / values.length;",
  path: "src/mean.js",
};

async function scan(cwd, ...flags) {
  const model = await startModel(phases(({ task }) => (task.includes("mean(values)") ? comment(FINDING) : done())));
  onTestFinished(model.close);
  const temp = tempDir();
  const run = await runCli(["scan", ...flags], { cwd, env: { ...model.env(), TMPDIR: temp } });
  return { ...run, model, leftovers: readdirSync(temp).filter((name) => name.startsWith("ocr-")) };
}

function plainFolder(files = FILES) {
  const dir = tempDir();
  writeFiles(dir, files);
  return dir;
}

test("a folder that is no repository is scanned by its .gitignore, gated, and left as it was", async () => {
  const dir = plainFolder();
  const { code, stdout, leftovers } = await scan(dir, "--format", "json", "--fail-on", "high");
  const result = JSON.parse(stdout);
  expect(result.files).toEqual([
    { path: ".gitignore", outcome: "reviewed" },
    { path: "README.md", outcome: "excluded", reason: "unsupported_ext" },
    { path: "src/mean.js", outcome: "reviewed" },
  ]);
  expect(result.comments).toMatchObject([{ path: "src/mean.js", start_line: 2, verified: true }]);
  expect(result.project_summary).toMatchObject({ findings: 1, lines_reviewed: 4, hotspots: [{ path: "src/mean.js" }] });
  expect(code).toBe(1);
  expect(readdirSync(dir).sort()).toEqual([".gitignore", "README.md", "out", "src"]);
  expect(leftovers).toEqual([]);
});

test("a folder that its repository ignores is scanned on its own", async () => {
  const repo = createRepo();
  repo.commit({ ".gitignore": "out/\n", "main.js": "run();\n" });
  repo.write({ "out/package/index.js": "export {};\n" });
  const { stdout } = await scan(repo.dir, "--repo", "out/package", "--preview", "--format", "json");
  expect(JSON.parse(stdout).files.map(({ path }) => path)).toEqual(["index.js"]);
});

test("a preview lists the files and asks no model", async () => {
  const { code, stdout, model } = await scan(plainFolder(), "--preview", "--path", "src");
  expect(stdout).toMatch(/To review: 1 file\n.*whole +\+3 -0 +src\/mean\.js\n/);
  expect([code, model.requests]).toEqual([0, []]);
});

test("a second scan does not review the reports of the first", async () => {
  const dir = plainFolder();
  const digests = [];
  for (let run = 0; run < 2; run++) {
    await scan(dir, "--output-dir", "reports", "--format", "json", "--output", "scan.json");
    digests.push(JSON.parse(readFileSync(join(dir, "scan.json"), "utf8")).manifest.source_artifact_sha256);
  }
  expect(digests[1]).toBe(digests[0]);
});

test.each([
  [["--from", "main"], "unknown option '--from'"],
  [["--batch", "by-size"], "by-directory"],
  [["--commit", "HEAD"], "is not in a git repository"],
  [["--repo", "src/mean.js"], "is not a folder"],
  [["--path", "scr"], 'path "scr" matches no file'],
])("ocr scan %j is refused", async (flags, message) => {
  const { code, stderr, model, leftovers } = await scan(plainFolder(), ...flags);
  expect(stderr).toContain(message);
  expect([code, model.requests, leftovers]).toEqual([2, [], []]);
});
