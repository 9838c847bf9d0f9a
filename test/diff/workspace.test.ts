import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linesOf, numbered, outline, workspaceOf } from "../git/open.ts";
import { createChange, createRepo, tempDir } from "../support/repo.ts";

test("staged, unstaged and untracked files are one change, and git's folder is left as it was", async () => {
  const tracked = ["staged", "unstaged", "undone", "touched", "uncached", "gone", "renamed", "moved"];
  const repo = createChange(
    { ".gitignore": "*.log\n", ...Object.fromEntries(tracked.map((name) => [`${name}.ts`, numbered(9, name)])) },
    {},
  );
  repo.write({ "staged.ts": numbered(10, "staged"), "undone.ts": "staged only\n" });
  repo.git("add", "--all");
  repo.git("mv", "renamed.ts", "renamed2.ts");
  repo.git("rm", "--quiet", "--cached", "uncached.ts");
  repo.write({ "renamed2.ts": numbered(10, "renamed"), "moved.ts": null, "moved2.ts": numbered(9, "moved") });
  repo.write({ "unstaged.ts": numbered(8, "unstaged"), "undone.ts": numbered(9, "undone"), "gone.ts": null });
  repo.write({ "new/file.ts": "new\n", "debug.log": "ignored\n" });
  utimesSync(join(repo.dir, "touched.ts"), 1, 1);

  const stored = () => [
    readFileSync(join(repo.dir, ".git/index")),
    readdirSync(join(repo.dir, ".git"), { recursive: true }),
  ];
  const before = stored();
  const source = await workspaceOf(repo);
  expect(outline(source)).toEqual([
    "deleted gone.ts +0 -9",
    "renamed moved2.ts +0 -0",
    "added new/file.ts +1 -0",
    "renamed renamed2.ts +1 -0",
    "modified staged.ts +1 -0",
    "modified unstaged.ts +0 -1",
  ]);
  expect(source).toMatchObject({ baseCommit: repo.head, headCommit: undefined, messages: [] });
  expect(stored()).toEqual(before);
});

test.each(["sha1", "sha256"])("works before the first commit of a %s repository", async (format) => {
  const repo = createRepo(`--object-format=${format}`);
  repo.write({ "a.ts": "a\n", "b.ts": "b\n" });
  repo.git("add", "a.ts");
  const source = await workspaceOf(repo);
  expect(outline(source)).toEqual(["added a.ts +1 -0", "added b.ts +1 -0"]);
  expect(source.changes[1].newBlob).toBe(repo.git("hash-object", "b.ts"));
  expect(await source.base.search({ patterns: ["a"], limit: 1 })).toEqual([]);
});

test("an untracked symlink or repository is listed and not read", async () => {
  const repo = createChange({ "a.ts": "a\n" }, {});
  symlinkSync("a.ts", join(repo.dir, "link.ts"));
  repo.git("init", "--quiet", "nested");
  repo.write({ "nested/x.ts": "x\n" });
  expect((await workspaceOf(repo)).changes).toMatchObject([
    { path: "link.ts", kind: "symlink", hunks: [] },
    { path: "nested", kind: "submodule", hunks: [] },
  ]);
});

test("a checkout with CRLF shows only the lines that were edited", async () => {
  const repo = createChange({ "a.ts": "a\nb\n" }, {});
  repo.git("config", "core.autocrlf", "true");
  repo.write({ "a.ts": "a\r\nc\r\n" });
  expect(linesOf((await workspaceOf(repo)).changes[0])).toEqual(["= 1 1 a", "- 2 2 b", "+ 3 2 c"]);
});

test("a file in conflict is one change", async () => {
  const repo = createChange({ "a.ts": "base\n" }, { "a.ts": "feature\n" });
  repo.git("checkout", "--quiet", "main");
  repo.commit({ "a.ts": "main\n" });
  expect(() => repo.git("merge", "feature")).toThrow();
  const source = await workspaceOf(repo);
  expect(outline(source)).toEqual(["modified a.ts +4 -0"]);
  expect(await source.head.search({ patterns: ["feature"], limit: 9 })).toHaveLength(2);
});

test("runs no filter, monitor or hook", async () => {
  const repo = createChange({ ".gitattributes": "*.ts filter=own\n", "a.ts": numbered(9), "b.ts": "b\n" }, {});
  repo.git("mv", "a.ts", "c.ts");
  repo.write({ "b.ts": "c\n", "c.ts": numbered(10) });
  const ran = join(tempDir(), "ran");
  const program = join(repo.dir, ".git/hooks/post-index-change");
  writeFileSync(program, `#!/bin/sh\ntouch "${ran}"\nexit 1\n`, { mode: 0o755 });
  for (const key of ["filter.own.clean", "filter.own.process", "core.fsmonitor"]) repo.git("config", key, program);
  repo.git("config", "filter.own.required", "true");

  const source = await workspaceOf(repo);
  expect(outline(source)).toEqual(["modified b.ts +1 -1", "renamed c.ts +1 -0"]);
  expect(await source.head.search({ patterns: ["line 10"], limit: 9 })).toHaveLength(1);
  expect(existsSync(ran)).toBe(false);
});
