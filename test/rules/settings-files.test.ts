import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { openGit } from "../../src/git/git.ts";
import { commitSnapshot } from "../../src/git/trees.ts";
import { settingsFiles } from "../../src/rules/settings-files.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";

function folderWith(files) {
  const dir = tempDir();
  writeFiles(dir, files);
  return dir;
}

describe("in the work tree", () => {
  test("a named file starts from the current folder, and loses its BOM and CRs", async () => {
    const root = folderWith({ "sub/docs/a.md": "\uFEFFone\r\ntwo" });
    const files = settingsFiles({ root, cwd: join(root, "sub") });
    expect((await files.named(" docs\\a.md")).text).toBe("one\ntwo");
    expect(await files.inRepository("docs/a.md")).toBeUndefined();
  });

  test("a name counts only in its exact case, whatever the file system", async () => {
    const root = folderWith({ "review.md": "text" });
    expect(await settingsFiles({ root, cwd: root }).inRepository("REVIEW.md")).toBeUndefined();
  });

  test.each([
    ["missing.md", "does not exist"],
    ["folder", "is a folder"],
    ["wide.md", "Save it as UTF-8"],
    ["large.md", "larger than 1 MB"],
    [".env", "file for credentials"],
  ])("naming %s is a usage error", async (path, message) => {
    const wide = Buffer.from("text", "utf16le");
    const root = folderWith({ "folder/a": "", "wide.md": wide, "large.md": "a".repeat(1_000_001), ".env": "A=1" });
    const named = settingsFiles({ root, cwd: root }).named(path);
    await expect(named).rejects.toThrow(UsageError);
    await expect(named).rejects.toThrow(message);
  });

  test("a path in the repository reaches nothing but its ordinary files", async () => {
    const dir = folderWith({ "out.md": "out", "repo/.env": "A=1", "repo/.git/config": "", "repo/a.md": "in" });
    const root = join(dir, "repo");
    const links = { "out.md": "../out.md", up: "..", "env.md": ".env", "git.md": ".git/config" };
    for (const [name, target] of Object.entries({ ...links, "b.md": "a.md" })) symlinkSync(target, join(root, name));
    const files = settingsFiles({ root, cwd: root });

    for (const path of [
      "../out.md",
      "a/../../out.md",
      join(dir, "out.md"),
      "out.md",
      "up/out.md",
      "env.md",
      "git.md",
    ]) {
      await expect(files.inRepository(path), path).rejects.toThrow(UsageError);
    }
    expect((await files.inRepository("b.md")).text).toBe("in");
  });
});

describe("on a pull request", () => {
  async function pullRequest() {
    const { dir: root, base } = createChange(
      { "a.md": "trusted", "team/b.md": "trusted" },
      { "a.md": "changed", "new.md": "changed" },
    );
    const git = await openGit(root, { env: process.env, signal: new AbortController().signal });
    onTestFinished(() => git.close());
    return { root, files: settingsFiles({ root, cwd: root, trusted: commitSnapshot(git, base) }) };
  }

  test("files come from the target branch, however they are named", async () => {
    const { root, files } = await pullRequest();
    const outside = folderWith({ "c.md": "outside" });
    symlinkSync(root, join(outside, "checkout"));
    writeFiles(root, { "team/b.md": null });
    symlinkSync(join(outside, "c.md"), join(root, "team/b.md"));

    for (const path of ["./a.md", join(root, "a.md"), "team/b.md", join(outside, "checkout/team/b.md")]) {
      expect((await files.named(path)).text, path).toBe("trusted");
    }
    expect(await files.named(join(outside, "c.md"))).toMatchObject({ text: "outside", folder: outside });
  });

  test("a file that the change adds does not count, and the error says why", async () => {
    const { files } = await pullRequest();
    expect(await files.inRepository("new.md")).toBeUndefined();
    await expect(files.named("new.md")).rejects.toThrow("not a file on the target branch");
  });
});
