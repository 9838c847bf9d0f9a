import { createHash } from "node:crypto";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { prepareFolder, writeFolder } from "../../src/report/folder.ts";
import { tempDir, writeFiles } from "../support/repo.ts";
import { sampleFinding, sampleReview } from "../support/review.ts";

const review = sampleReview({ comments: [sampleFinding({ content: "Größe" })] });
const options = { allowIncomplete: [], reviewId: "ocr" };
const json = (path) => JSON.parse(readFileSync(path, "utf8"));

test("writes the reports, and a manifest with their digests", () => {
  const dir = join(tempDir(), "new", "folder");
  prepareFolder(dir);
  const written = writeFolder(dir, review, options);

  const reports = ["report.html", "result.json", "results.sarif", "summary.md"];
  const digest = (name) =>
    createHash("sha256")
      .update(readFileSync(join(dir, name)))
      .digest("hex");
  expect(readdirSync(dir).sort()).toEqual(["manifest.json", ...reports]);
  expect(json(written.result)).toEqual(review);
  expect(json(written.manifest)).toEqual({
    ...review.manifest,
    artifacts: Object.fromEntries(reports.map((name) => [name, digest(name)])),
  });
});

test("preparing a folder deletes an earlier run's files, but no input and no other file", () => {
  const dir = tempDir();
  const hostReports = { "host.json": () => [] };
  writeFiles(dir, { "session.jsonl": "{}", "notes.txt": "x", "shard-1/result.json": "{}" });
  writeFolder(dir, review, options, hostReports);
  prepareFolder(dir, dir, hostReports, ["summary.md"]);
  expect(readdirSync(dir).sort()).toEqual(["notes.txt", "shard-1", "summary.md"]);
});

test("a project's own files with the names of reports are still there to be reviewed", () => {
  const dir = tempDir();
  writeFiles(dir, { "manifest.json": '{ "name": "An extension" }', "result.json": "[]" });
  prepareFolder(dir, dir);
  expect(readdirSync(dir).sort()).toEqual(["manifest.json", "result.json"]);
});

test("replaces a link instead of following it, and claims no file that it did not write", () => {
  const checkout = tempDir();
  const dir = join(checkout, "out");
  writeFiles(checkout, { precious: "untouched", "out/planted.txt": "x", "out/manifest.json": "{}" });
  symlinkSync("../precious", join(dir, "result.json"));
  prepareFolder(dir, checkout);
  const written = writeFolder(dir, review, options);

  expect(readFileSync(join(checkout, "precious"), "utf8")).toBe("untouched");
  expect(json(written.result)).toEqual(review);
  expect(Object.keys(json(written.manifest).artifacts)).toEqual([
    "result.json",
    "results.sarif",
    "summary.md",
    "report.html",
  ]);
});

test.each([
  ["link", /link is a symbolic link/],
  ["link/below", /link is a symbolic link/],
  ["file", /EEXIST/],
  ["file/below", /ENOTDIR|ENOENT/],
  ["taken", /summary.md is a folder/],
])("refuses %s in the checkout", (name, cause) => {
  const [checkout, elsewhere] = [tempDir(), tempDir()];
  writeFiles(checkout, { file: "", "taken/summary.md/x": "" });
  symlinkSync(elsewhere, join(checkout, "link"));
  const prepare = () => prepareFolder(join(checkout, name), checkout);

  expect(prepare).toThrow(UsageError);
  expect(prepare).toThrow(cause);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("follows the user's own link, outside the checkout", () => {
  const [outside, real] = [tempDir(), tempDir()];
  symlinkSync(real, join(outside, "link"));
  prepareFolder(join(outside, "link", "out"), tempDir());
  expect(readdirSync(real)).toEqual(["out"]);
});
