import { expect, test } from "vitest";
import { batchFiles } from "../../src/select/grouping.ts";
import { unitOf } from "../../src/select/unit.ts";
import { fitToWindow } from "../../src/select/windows.ts";

/** A line costs three tokens. */
const file = (path, lines = 1) => ({
  path,
  hunks: [{ lines: Array.from({ length: lines }, (_, at) => ({ kind: "added", text: "x", newLine: at + 1 })) }],
});
const pathsOf = (files, batch) =>
  batchFiles(files, { batch, contextWindow: 200_000 }).map((each) => each.map(({ path }) => path).join(" "));
const PATHS = ["a/Makefile", "a/x.ts", "a/y.py", "a/z/w.yml", "b/Makefile", "b/v.JS", "u.yml"];

test.each([
  ["none", PATHS],
  ["by-language", ["a/Makefile b/Makefile", "a/x.ts b/v.JS", "a/y.py", "a/z/w.yml u.yml"]],
  ["by-directory", ["a/Makefile a/x.ts a/y.py", "a/z/w.yml", "b/Makefile b/v.JS", "u.yml"]],
])("batch %s", (batch, batches) => {
  const files = PATHS.map((path) => file(path));
  expect(pathsOf(files, batch)).toEqual(batches);
});

test("a batch holds twelve files", () => {
  const files = Array.from({ length: 25 }, (_, n) => file(`${n}.ts`));
  expect(pathsOf(files, "by-directory").map((batch) => batch.split(" ").length)).toEqual([12, 12, 1]);
});

test("a large file is alone, and does not part its neighbours", () => {
  expect(pathsOf([file("a.ts"), file("b.ts", 6000), file("c.ts")], "by-language")).toEqual(["a.ts c.ts", "b.ts"]);
});

test.each([4000, 16_000, 60_000, 200_000])("each batch fits a context of %i tokens", (contextWindow) => {
  const files = Array.from({ length: 60 }, (_, n) => file(`${n}.ts`, Math.ceil((contextWindow * (1 + (n % 5))) / 900)));
  const batches = batchFiles(files, { batch: "by-directory", contextWindow });
  expect(batches.flat()).toEqual(files);
  expect(batches.length).toBeLessThan(files.length / 2);
  expect(batches.flatMap((batch) => fitToWindow(unitOf(batch), contextWindow))).toHaveLength(batches.length);
});
