import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGuidelines } from "../../src/rules/guidelines.ts";
import { settingsFiles } from "../../src/rules/settings-files.ts";
import { tempDir, writeFiles } from "../support/repo.ts";

function repository(files) {
  const root = tempDir();
  writeFiles(root, files);
  return { root, guidelinesFor: createGuidelines(settingsFiles({ root, cwd: root })) };
}

test("the nearest come first, and equal texts once", async () => {
  const { guidelinesFor } = repository({
    ".github/copilot-instructions.md": "copilot",
    "AGENTS.md": "root\n",
    "CLAUDE.md": "root\r\n",
    "a/b/CLAUDE.md": "near",
    "a/b/REVIEW.md": "review",
    "c/AGENTS.md": "other file",
    "d/AGENTS.md": "unrelated",
  });
  expect((await guidelinesFor(["c/x.ts", "a/b/y.ts"])).map(({ path }) => path)).toEqual([
    "a/b/REVIEW.md",
    "a/b/CLAUDE.md",
    "c/AGENTS.md",
    "AGENTS.md",
    ".github/copilot-instructions.md",
  ]);
});

test("the cap counts bytes, and cuts at a paragraph", async () => {
  const paragraph = "é".repeat(1000);
  const { guidelinesFor } = repository({
    "REVIEW.md": "review",
    "AGENTS.md": Array(4).fill(paragraph).join("\n\n"),
    "CLAUDE.md": "left out",
  });
  expect(await guidelinesFor(["a.ts"])).toEqual([
    { path: "REVIEW.md", text: "review", truncated: false },
    { path: "AGENTS.md", text: `${paragraph}\n\n${paragraph}`, truncated: true },
  ]);
});

test("each file is read once", async () => {
  const { root, guidelinesFor } = repository({ "AGENTS.md": "first" });
  await guidelinesFor(["a.ts"]);
  writeFiles(root, { "AGENTS.md": "second" });
  expect(await guidelinesFor(["b/c.ts"])).toMatchObject([{ text: "first" }]);
});

test("a link to a secret path is passed over", async () => {
  const { root, guidelinesFor } = repository({ ".env": "PIN=4815", "CLAUDE.md": "kept" });
  symlinkSync(".env", join(root, "AGENTS.md"));
  expect(await guidelinesFor(["a.ts"])).toMatchObject([{ text: "kept" }]);
});

test("a cut leaves no heading without its text", async () => {
  const { guidelinesFor } = repository({ "AGENTS.md": `${"a".repeat(5000)}\n\n## Tests\n\n${"b".repeat(5000)}` });
  expect(await guidelinesFor(["a.ts"])).toMatchObject([{ text: "a".repeat(5000) }]);
});
