import { expect, onTestFinished, test } from "vitest";
import { newIdentity } from "../../src/findings/fingerprint.ts";
import { openGit } from "../../src/git/git.ts";
import { remapToHead } from "../../src/history/remap.ts";
import { toSarif } from "../../src/report/sarif.ts";
import { findingOfResult } from "../../src/report/sarif-result.ts";
import { createChange } from "../support/repo.ts";
import { sampleFinding, sampleReview } from "../support/review.ts";

const file = (letters) => [...letters].map((letter) => `${letter}();\n`).join("");

/** Each letter is a line. The finding is on `X` and `Y`, lines 7 and 8. */
async function followed(after, fields, before = "abcdefXYghijkl") {
  const files = typeof after === "string" ? { "a.js": file(after) } : after;
  const { dir, base, head } = createChange({ "a.js": file(before) }, files);
  const git = await openGit(dir, { env: process.env, signal: new AbortController().signal });
  onTestFinished(git.close);
  const finding = sampleFinding({ path: "a.js", start_line: 7, end_line: 8, existing_code: file("XY"), commit: base });
  const [{ path, start_line, end_line, changed, unit }] = await remapToHead(git, [{ ...finding, ...fields }], head);
  if (fields?.unit) return unit;
  return `${path}:${start_line}-${end_line}${changed ? " changed" : ""}`;
}

test.each([
  ["lines added far above", "12abcdefXYghijkl", "a.js:9-10"],
  ["lines added on both sides", "abcdef1XY2ghijkl", "a.js:8-9"],
  ["lines removed above", "defXYghijkl", "a.js:4-5"],
  ["an edit of its own", "abcdefX12ghijkl", "a.js:7-9 changed"],
  ["a line put between its own", "abcdefX1Yghijkl", "a.js:7-9 changed"],
  ["the end of the file cut off", "abc", "a.js:3-3 changed"],
  ["a move", "abcdefghijklXY", "a.js:13-14"],
  ["other indentation", { "a.js": file("abcdefXYghijkl").replace("X", "  X") }, "a.js:7-8"],
  ["a rename", { "a.js": null, "b.js": file("1abcdefXYghijkl") }, "b.js:8-9"],
  ["a deletion", { "a.js": null }, "a.js:0-0 changed"],
])("%s", async (_, after, expected) => {
  expect(await followed(after)).toBe(expected);
});

test("it does not jump to a twin when its own lines go", async () => {
  expect(await followed("abcdefghijklXY", {}, "abcdefXYghijklXY")).toContain("changed");
});

test("putting back removed code changes the finding about it", async () => {
  expect(await followed("abcdef1XYghijkl", { end_line: 7, removed: true })).toContain("changed");
});

test("a finding that another file caused follows that file's rename", async () => {
  const renamed = { "a.js": null, "b.js": file("abcdefXYghijkl") };
  expect(await followed(renamed, { path: "caller.js", unit: "a.js+1" })).toBe("b.js+1");
});

test("when its commit is gone, its text decides", async () => {
  const commit = "1".repeat(40);
  expect(await followed("XYabc", { commit })).toBe("a.js:1-2");
  expect(await followed("abc", { commit })).toContain("changed");
});

/** The base has `a.js`. The finding was made on the first of the `pushes`, and is followed to the last. */
async function throughPushes(stored, first, ...pushes) {
  const repo = createChange({ "a.js": "checkAccess();\nserve();\n" }, first);
  const commits = [repo.head, ...pushes.map((files) => repo.commit(files))];
  const git = await openGit(repo.dir, { env: process.env, signal: new AbortController().signal });
  onTestFinished(git.close);
  const [{ path, start_line, changed, closed }] = await remapToHead(git, [stored(commits)], commits.at(-1), repo.base);
  return [`${path}:${start_line}`, changed && "changed", closed && "closed"].filter(Boolean).join(" ");
}

const GONE = "1".repeat(40);
const REMOVAL = sampleFinding({ path: "a.js", start_line: 0, removed: true, existing_code: "checkAccess();" });
const [DELETED, RESTORED] = [{ "a.js": null }, { "a.js": "checkAccess();\nserve();\n" }];

test.each([
  ["stands while the file stays deleted", { "b.js": "b();\n" }, "a.js:0"],
  ["ends when the file is restored", RESTORED, "a.js:0 changed"],
])("a finding on a deleted file %s, with or without its commit", async (_, push, expected) => {
  expect(await throughPushes(([commit]) => ({ ...REMOVAL, commit }), DELETED, push)).toBe(expected);
  expect(await throughPushes(() => ({ ...REMOVAL, commit: GONE }), DELETED, push)).toBe(expected);
});

test("a finding on a deleted file comes back when the file is deleted again", async () => {
  const stored = ([commit, closedAt]) => ({ ...REMOVAL, commit, closed: true, closedAt });
  expect(await throughPushes(stored, DELETED, RESTORED, { "b.js": "b();\n" })).toBe("a.js:0 closed");
  expect(await throughPushes(stored, DELETED, RESTORED, DELETED)).toBe("a.js:0");
});

test("deleting the rest of a file does not mend the removal of a line", async () => {
  const stored = ([commit]) => ({ ...REMOVAL, start_line: 1, end_line: 1, commit });
  expect(await throughPushes(stored, { "a.js": "serve();\n" }, DELETED)).toBe("a.js:0");
});

test("an alert, which stores no code, is followed by its fingerprint when its commit is gone", async () => {
  const draft = { ...sampleFinding({ path: "b.js", start_line: 1, existing_code: "charge(card);" }), occurrence: 0 };
  const review = sampleReview({ comments: [{ ...draft, ...newIdentity(draft, new Set()) }] });
  const alert = findingOfResult(toSarif(review, { reviewId: "ocr" }).runs[0].results[0]);
  const stored = () => ({ ...alert, commit: GONE });
  expect(await throughPushes(stored, { "c.js": "greet();\ncharge(card);\n" })).toBe("c.js:2");
  expect(await throughPushes(stored, { "c.js": "greet();\n" })).toBe("b.js:1 changed");
});
