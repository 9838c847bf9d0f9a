import { expect, test } from "vitest";
import { toCodeQuality, toSast } from "../../src/report/gitlab.ts";
import { toSarif } from "../../src/report/sarif.ts";
import { findingOfResult } from "../../src/report/sarif-result.ts";
import { toText } from "../../src/report/text.ts";
import { call, comment, done } from "../fakes/model.ts";
import { githubToken } from "../secrets/credentials.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewWith, rounds } from "../support/reviewing.ts";
import { HAS_VALIDATOR, validate } from "../support/sarif.ts";

const DATABASE = 'resource "aws_db_instance" "main" {\n  deletion_protection = true\n}\n';
const deleting = (files) => createChange(files, Object.fromEntries(Object.keys(files).map((path) => [path, null])));

/** A source file of 120 lines. */
const widget = (id) =>
  linesOf(10, (n) => `export function widget${id}Part${n}() {\n${linesOf(10, (m) => `  draw(${id}, ${n}, ${m});`)}}`);
const widgets = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, id) => [`legacy/area${id % 20}/widget${id}.ts`, widget(id)]));

test.each(["backup.tf", "db/001_init.sql", ".github/workflows/security.yml", "auth_test.go", "src/unused.ts"])(
  "a change that only deletes %s is reviewed, and the small file is shown whole",
  async (path) => {
    const { result, sent } = await reviewWith(deleting({ [path]: "first line\n  second line\n" }), done);
    expect(result).toMatchObject({ status: "complete", files: [{ path, outcome: "reviewed" }] });
    expect(sent("main")[0].task).toContain("-|first line\n-|  second line");
  },
);

test("deleting what would not have been reviewed asks no model", async () => {
  const files = { "a.md": "Notes\n", "yarn.lock": "a\n", "logo.png": "\0", "wide.js": "\0\0", "empty.py": "" };
  const { result, model } = await reviewWith(deleting(files), done);
  expect(result.files.map(({ reason }) => reason)).toEqual(Array(5).fill("deleted"));
  expect(model.requests).toEqual([]);
});

test("a finding on a deleted file reaches every report", async () => {
  const finding = { content: "The database is destroyed.", existing_code: "deletion_protection = true" };
  const { result } = await reviewWith(deleting({ "db.tf": DATABASE }), () =>
    comment({ ...finding, category: "security" }),
  );
  const place = { path: "db.tf", start_line: 0, removed: true, content: finding.content };
  expect(result.comments).toMatchObject([place]);
  expect(toCodeQuality(result)).toMatchObject([{ location: { path: "db.tf", lines: { begin: 1 } } }]);
  expect(toSast(result).vulnerabilities).toMatchObject([{ location: { file: "db.tf", start_line: 1 } }]);
  expect(toText(result, {})).toContain("On code that this change removed");
  expect(toText(result, {})).not.toContain("could not be located");

  const sarif = toSarif(result, { reviewId: "ocr" });
  expect(findingOfResult(sarif.runs[0].results[0])).toMatchObject(place);
  if (HAS_VALIDATOR) expect(validate({ "deleted.sarif": sarif })).toEqual([]);
});

test("of 500 deleted files the model sees every name, in few requests, and the one Terraform file whole", async () => {
  const files = { ...widgets(500), "infra/db.tf": DATABASE };
  const { result, sent } = await reviewWith(deleting(files), done);
  const tasks = sent("main").map(({ task }) => task);
  expect(result.summary.files_reviewed).toBe(501);
  expect(tasks.join("").match(/^<outline path=.*\n-\|export function/gm)).toHaveLength(500);
  expect(tasks.join("")).not.toContain("draw(");
  expect(tasks.filter((task) => task.includes("deletion_protection"))).toHaveLength(1);
  expect(tasks.length).toBeLessThanOrEqual(10);
  expect(result.summary.total_tokens).toBeLessThan(60_000);
});

test("the body behind an outline comes on request, masked, and a finding can quote it", async () => {
  const token = githubToken();
  const path = "legacy/area3/widget3.ts";
  const files = { ...widgets(40), [path]: `export const GITHUB_TOKEN = "${token}";\n${widget(3)}` };
  const { result, model, sent } = await reviewWith(
    deleting(files),
    rounds(
      { calls: [call("file_read_diff", { path_array: [path] })] },
      comment({ path, content: "Nothing draws it now.", existing_code: "draw(3, 9, 9);" }),
    ),
  );
  expect(sent("main").map(({ text }) => text.includes("draw(3, 9, 9);"))).toEqual([false, true]);
  expect(JSON.stringify(model.requests)).not.toContain(token);
  expect(result.comments).toMatchObject([{ path, removed: true, existing_code: "  draw(3, 9, 9);" }]);
});

test("deletions fit a small context, a file of one huge line included", async () => {
  const files = { ...widgets(70), "big.json": `[${"1,".repeat(50_000)}1]\n` };
  const { result, sent } = await reviewWith(deleting(files), done, { options: { "context-window": "8k" } });
  expect(result).toMatchObject({ status: "complete", summary: { files_reviewed: 71 } });
  expect(sent("main").some(({ task }) => task.includes('<outline path="big.json"'))).toBe(true);
  expect(sent("main").length).toBeLessThan(20);
});

test.each([
  ["db.tf", "db.tf.bak", "reviewed"],
  ["db.tf", "db.tf.example", "reviewed"],
  [".github/workflows/security.yml", ".github/disabled/security.yml", "reviewed"],
  ["notes.txt", "setup.py", "reviewed"],
  ["db.tf", "database.tf", "excluded"],
  ["a.js", "src/a.ts", "excluded"],
  ["NOTES.txt", "NOTES.txt.md", "excluded"],
])("renaming %s to %s with no edit is %s", async (from, to, outcome) => {
  const { result, sent } = await reviewWith(createChange({ [from]: DATABASE }, { [from]: null, [to]: DATABASE }), done);
  expect(result.files).toMatchObject([{ path: to, old_path: from, outcome }]);
  const shown = sent("main").map(({ task }) => /deletion_protection.*was only renamed/s.test(task));
  expect(shown).toEqual(outcome === "reviewed" ? [true] : []);
});
