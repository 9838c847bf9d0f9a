import { expect, onTestFinished, test } from "vitest";
import { follow } from "../../src/findings/follow.ts";
import { openGit } from "../../src/git/git.ts";
import { createChange } from "../support/repo.ts";
import { sampleFinding } from "../support/review.ts";

const file = (letters) => [...letters].map((letter) => `${letter}();\n`).join("");

/** Each letter is a line. The finding is on `X` and `Y`, lines 7 and 8. */
async function followed(after, fields, before = "abcdefXYghijkl") {
  const files = typeof after === "string" ? { "a.js": file(after) } : after;
  const { dir, base, head } = createChange({ "a.js": file(before) }, files);
  const git = await openGit(dir, { env: process.env, signal: new AbortController().signal });
  onTestFinished(git.close);
  const finding = sampleFinding({ path: "a.js", start_line: 7, end_line: 8, existing_code: file("XY"), commit: base });
  const [{ path, start_line, end_line, changed, unit }] = await follow(git, [{ ...finding, ...fields }], head);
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
  expect(await followed(renamed, { path: "caller.js", unit: "a.js+1" })).toBe("b.js");
});

test("when its commit is gone, its text decides", async () => {
  const commit = "1".repeat(40);
  expect(await followed("XYabc", { commit })).toBe("a.js:1-2");
  expect(await followed("abc", { commit })).toContain("changed");
});
