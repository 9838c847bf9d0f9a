import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { createRepo } from "../support/repo.ts";
import { sampleFinding } from "../support/review.ts";
import { linesOf, reviewWith, rounds, smallFiles } from "../support/reviewing.ts";

const MEAN = "export function mean(values) {\n  return total(values) / values.length;\n}\n";
const NAN = { content: "An empty list gives NaN.", existing_code: "return total(values) / values.length;" };
const TOKEN = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");

function repoWith(files) {
  const repo = createRepo();
  return { ...repo, head: repo.commit(files) };
}

const scan = (repo, scripts = done, { commit, earlier, ...rest } = {}) =>
  reviewWith(repo, scripts, { ...rest, job: { target: { mode: "scan", commit }, earlier } });
const outcomes = ({ files }) => Object.fromEntries(files.map(({ path, outcome, reason }) => [path, reason ?? outcome]));

test("a file is sent once, whole and without markers, under the scan's prompts and with no diff tool", async () => {
  const padding = linesOf(80, (n) => `// ${n} ${"long ".repeat(n === 80 ? 200 : 1)}end`);
  const { result, model, sent } = await scan(repoWith({ "mean.js": MEAN + padding }), () => comment(NAN));
  const [[main], [verify]] = [sent("main"), sent("verify")];

  expect(model.requests).toEqual([main, verify]);
  expect(main.system).toMatch(/^You review whole files/);
  expect(main.task).toContain('<file path="mean.js" lines="83">\n1|export function mean(values) {\n2|  return');
  expect(main.task).toMatch(/long end\n<\/file>\n\nReview this file\.$/);
  expect(verify.task).toContain("\n2|  return total(values)");
  expect(verify.system).not.toContain("change");
  expect([...main.tools, ...verify.tools]).not.toContain("file_read_diff");
  expect(result.comments).toMatchObject([{ path: "mean.js", start_line: 2, verified: true }]);
});

test("an agent is told of no change, and is shown the definitions that its file calls", async () => {
  const repo = repoWith({
    "package.json": "{}\n",
    "package-lock.json": "{}\n",
    "a/mean.js": `import { addAll } from "../b/sums.js";\nexport const mean = (all) => addAll(all) / all.length;\n`,
    "b/sums.js": "export function addAll(all) {\n  return all.reduce((a, b) => a + b);\n}\n",
  });
  const tasks = (await scan(repo)).sent("main").map(({ task }) => task);
  expect(tasks.join()).not.toMatch(/<also_changed>|its lockfile/);
  expect(tasks.find((task) => task.includes('<file path="a/mean.js"'))).toMatch(/<related>.*all\.reduce/s);
});

test("every file on disk has an outcome, by the selection of a review", async () => {
  const repo = repoWith({
    ".gitignore": "*.log\nkept.js\n",
    "kept.js": "tracked();\n",
    "gone.js": "gone();\n",
    "bin/run": "#!/bin/sh\nrun\n",
    "empty.py": "",
    "logo.png": Buffer.from([137, 0, 1]),
    "utf16.js": Buffer.from("wide();\n", "utf16le"),
    "notes.md": "Notes\n",
    "old/a.js": "old();\n",
    ".gitattributes": "vendor/** linguist-vendored\n",
    "build/release.sh": "release\n",
    "dist/index.js": "/******/ (() => {})();\n",
    "vendor/lib.js": "theirs();\n",
    "vendor/ours.js": "ours();\n",
    ".env": "A=1\n",
  });
  repo.write({ "gone.js": null, "new é.js": "fresh();\n", "debug.log": "ignored\n" });
  symlinkSync("kept.js", join(repo.dir, "link.js"));
  const { result } = await scan(repo, done, { options: { exclude: "old/", "force-include": "vendor/ours.js" } });
  expect(outcomes(result)).toEqual({
    ".env": "secret_path",
    ".gitattributes": "reviewed",
    ".gitignore": "reviewed",
    "build/release.sh": "reviewed",
    "dist/index.js": "default_path",
    "bin/run": "reviewed",
    "empty.py": "no_content",
    "kept.js": "reviewed",
    "link.js": "symlink",
    "logo.png": "binary",
    "new é.js": "reviewed",
    "notes.md": "unsupported_ext",
    "old/a.js": "user_exclude",
    "utf16.js": "input",
    "vendor/lib.js": "default_path",
    "vendor/ours.js": "reviewed",
  });
  expect(result.project_summary.files).toEqual({ total: 16, reviewed: 7, excluded: 8, unfinished: 1 });
});

test.runIf(process.platform === "linux")(
  "a file whose name is not UTF-8 is unfinished, and not passed over",
  async () => {
    const repo = repoWith({ "a.js": MEAN });
    writeFileSync(Buffer.concat([Buffer.from(repo.dir), Buffer.from("/caf\xe9.js", "latin1")]), MEAN);
    expect(outcomes((await scan(repo)).result)).toEqual({ "a.js": "reviewed", "caf\uFFFD.js": "input" });
  },
);

test("a commit is scanned from its objects, and has the digest of its clean checkout", async () => {
  const repo = repoWith({
    "mean.js": MEAN,
    "node_modules/lib.js": "theirs();\n",
    "logo.png": Buffer.from([137, 0, 1]),
  });
  const clean = await scan(repo);
  repo.write({ "mean.js": MEAN.replace("/", "*"), "node_modules/lib.js": "edited();\n" });
  const [committed, dirty] = [await scan(repo, done, { commit: "HEAD" }), await scan(repo)];

  expect(committed.sent("main")[0].task).toBe(clean.sent("main")[0].task);
  expect(committed.result.manifest.head_commit).toBe(repo.head);
  const [a, b, c] = [clean, committed, dirty].map(({ result }) => result.manifest.source_artifact_sha256);
  expect([b === a, c === a]).toEqual([true, false]);
});

test("a byte order mark and CRLF change nothing that the model sees", async () => {
  const saved = `\uFEFF${MEAN.trimEnd().replaceAll("\n", "\r\n")}`;
  const [plain, other] = [await scan(repoWith({ "m.js": MEAN })), await scan(repoWith({ "m.js": saved }))];
  expect(other.sent("main")[0].task).toBe(plain.sent("main")[0].task);
});

test("a credential is masked and reported, unless its path rules the file out", async () => {
  const line = `const token = "${TOKEN}";\n`;
  const { result, model } = await scan(repoWith({ "a.js": line, "notes.md": line, "node_modules/b.js": line }));
  expect(result.comments.map(({ path }) => path)).toEqual(["a.js", "notes.md"]);
  expect(JSON.stringify([result, model.requests])).not.toContain(TOKEN);
});

test.each([
  ["configured", { options: { "context-window": 16_000 } }],
  ["found out", { fake: { contextWindow: 24_000 }, options: { "max-output-tokens": 1000 } }],
])("a file too large for the context as %s is reviewed in parts that cover it", async (_, settings) => {
  const seen = new Set();
  const script = ({ task }) => {
    for (const [, number] of task.matchAll(/^(\d+)\|const value/gm)) seen.add(number);
    return done();
  };
  const big = linesOf(3000, (n) => `const value${n} = ${n} * factor + offset;`);
  const { result, sent } = await scan(repoWith({ "big.js": big }), script, settings);
  expect([result.status, seen.size]).toEqual(["complete", 3000]);
  expect(sent("main").at(-1).task.slice(-100)).toMatch(/Review this part of the file: \d+ of \d+\./);
});

test("a defect that two agents report is one finding", async () => {
  const repo = repoWith({ "a/mean.js": MEAN, "b/use.js": "mean([]);\n" });
  const { result } = await scan(repo, () => comment({ ...NAN, path: "a/mean.js" }));
  expect(result.comments).toMatchObject([{ path: "a/mean.js", start_line: 2 }]);
  expect(result.dropped).toMatchObject([{ reason: expect.stringContaining("repeats") }]);
  expect(result.project_summary.findings).toBe(1);
});

test("the tools read and search other files", async () => {
  const repo = repoWith({ "a.js": "first();\n", "notes.md": "the needle\n" });
  const { sent } = await scan(repo, rounds({ calls: [call("code_search", { search_text: "needle" })] }, done()));
  expect(sent("main")[1].last).toContain("1|the needle");
});

test("a scan stops within its budget, and scores only what it reviewed", async () => {
  const { result, model } = await scan(repoWith(smallFiles(30)), done, { options: { "token-budget": 20_000 } });
  const { files, lines_reviewed } = result.project_summary;
  expect([result.status, result.reason]).toEqual(["partial", "budget"]);
  expect(model.billed()).toBeLessThanOrEqual(20_000);
  expect([files.reviewed + files.unfinished, lines_reviewed]).toEqual([30, files.reviewed]);
});

test("a scan replaces the carried findings of the files that it finished, and passes on the others", async () => {
  const repo = repoWith({ "a/mean.js": MEAN, "b/fixed.js": MEAN, "c/fails.js": MEAN, "node_modules/d.js": MEAN });
  const findings = ["a/mean.js", "b/fixed.js", "c/fails.js", "node_modules/d.js"].map((path) =>
    sampleFinding({ ...NAN, path, unit: path, start_line: 2, carried: true }),
  );
  const script = ({ task }) => {
    if (task.includes('<file path="c/')) return { text: "No calls." };
    return task.includes('<file path="a/') ? comment(NAN) : done();
  };
  const { result } = await scan(repo, script, { earlier: { findings, dismissals: [] } });
  expect(result.comments).toMatchObject([{ id: findings[0].id, earlier: "found" }]);
  expect(result.carried.map(({ path }) => path)).toEqual(["c/fails.js", "node_modules/d.js"]);
});

test("a scan speaks of no change", async () => {
  const { result } = await scan(repoWith({ "notes.txt": `${TOKEN}\n` }));
  expect([result.message, ...result.comments.map(({ content }) => content)]).toEqual([
    "No file needs a review.",
    "This line holds a credential (GitHub token). Revoke it, and load it from a secret store.",
  ]);
});
