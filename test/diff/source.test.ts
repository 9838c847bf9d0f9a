import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { openSource } from "../../src/diff/source.ts";
import { MAX_FILE_BYTES, MAX_FILE_LINES } from "../../src/git/content.ts";
import { select } from "../../src/select/selection.ts";
import { cloneOf, linesOf, numbered, open, outline, rangeOf, workspaceOf, wrapGit } from "../git/open.ts";
import { WINDOWS } from "../support/platform.ts";
import { createChange, createRepo, tempDir, writeFiles } from "../support/repo.ts";

const outcomes = ({ changes }) =>
  Object.fromEntries(
    select(changes, { exclude: [], include: [] }).map(({ change, exclusion }) => [change.path, exclusion ?? "review"]),
  );

test("a range starts at the merge base, and has the messages of its commits", async () => {
  const repo = createChange({ "a.ts": "1\n" }, { "a.ts": "2\n" }, "First\n\nWhy");
  const head = repo.commit({ "b.ts": "b\n" }, "Second");
  repo.git("checkout", "--quiet", "main");
  repo.commit({ "main.ts": "moved on\n" });
  const source = await openSource(await open(repo.dir), { mode: "range", from: "main", to: "feature" }, []);
  expect(outline(source)).toEqual(["modified a.ts +1 -1", "added b.ts +1 -0"]);
  expect(source).toMatchObject({ baseCommit: repo.base, headCommit: head, messages: ["Second", "First\n\nWhy"] });
  expect(source.changes[0]).toMatchObject({
    oldBlob: repo.git("rev-parse", `${repo.base}:a.ts`),
    newBlob: repo.git("rev-parse", `${head}:a.ts`),
  });
  expect([await source.base.read("a.ts"), await source.head.read("a.ts")]).toEqual([["1"], ["2"]]);
});

test.each(["sha1", "sha256"])("a root commit is compared with nothing, in a %s repository", async (format) => {
  const repo = createRepo(`--object-format=${format}`);
  repo.commit({ "a.ts": "1\n" }, "Root");
  const source = await openSource(await open(repo.dir), { mode: "commit", commit: "HEAD" }, []);
  expect(outline(source)).toEqual(["added a.ts +1 -0"]);
  expect(source).toMatchObject({ baseCommit: undefined, messages: ["Root"] });
  expect(await source.base.list()).toEqual([]);
});

test("a shallow boundary is not a root", async () => {
  const clone = cloneOf(createChange({ "a.ts": "1\n" }, { "b.ts": "2\n" }), "--depth=1");
  const source = await openSource(await open(clone.dir), { mode: "commit", commit: "HEAD" }, []);
  expect(outline(source)).toEqual(["added b.ts +1 -0"]);
});

test.skipIf(WINDOWS)("odd file names stay exact, in a range and in the workspace", async () => {
  const stems = ['q"uote', "t\tab", "new\nline", "back\\slash", "日本é", "#1", "100%", "-x", ":x", "[a]*?", "x b/y"];
  const names = [...stems.map((stem) => `${stem}.ts`), "space.ts "].sort();
  const files = (prefix) => Object.fromEntries(names.map((name, index) => [name, `${prefix}${index}\n`]));
  const repo = createChange(files("a"), files("b"));
  repo.write(files("c"));
  for (const [source, old, now] of [
    [await rangeOf(repo), "a", "b"],
    [await workspaceOf(repo), "b", "c"],
  ]) {
    expect(outcomes(source)).toEqual(Object.fromEntries(names.map((name) => [name, "review"])));
    expect(source.changes.map(linesOf)).toEqual(names.map((_, at) => [`- 1 1 ${old}${at}`, `+ 2 1 ${now}${at}`]));
    for (const [at, name] of names.entries()) expect(await source.head.read(name)).toEqual([`${now}${at}`]);
  }
});

test.skipIf(WINDOWS)("renames, modes, symlinks, submodules and empty files each have one outcome", async () => {
  const repo = createRepo();
  symlinkSync("target", join(repo.dir, "unlinked.ts"));
  const [edited, pure] = [numbered(20, "edited"), numbered(20, "pure")];
  const base = repo.commit({ "e1.ts": edited, "p1.ts": pure, "mode.sh": "m\n", "link.ts": "l\n", "gone.ts": "g\n" });
  repo.write({ "e1.ts": null, "p1.ts": null, "link.ts": null, "gone.ts": null, "unlinked.ts": null });
  repo.write({ "e2.ts": `${edited}more\n`, "p2.ts": pure, "empty.ts": "", "unlinked.ts": "code\n" });
  chmodSync(join(repo.dir, "mode.sh"), 0o755);
  symlinkSync("e2.ts", join(repo.dir, "link.ts"));
  repo.git("add", "--all");
  repo.git("update-index", "--add", "--cacheinfo", `160000,${base},sub`);
  repo.git("commit", "--quiet", "--message", "change");

  const source = await rangeOf({ ...repo, base, head: "HEAD" });
  expect(outcomes(source)).toEqual({
    "e2.ts": "review",
    "empty.ts": "no_content",
    "gone.ts": "review",
    "link.ts": "symlink",
    "mode.sh": "no_content",
    "p2.ts": "no_content",
    sub: "submodule",
    "unlinked.ts": "review",
  });
  expect(source.changes).toHaveLength(8);
  expect(source.changes[0]).toMatchObject({ status: "renamed", oldPath: "e1.ts", insertions: 1, deletions: 0 });
  expect(linesOf(source.changes[2])).toEqual(["- 1 1 g"]);
  expect(linesOf(source.changes[7])).toEqual(["+ 1 1 code"]);
});

test("neither attributes, ignore rules nor settings alter the changes", async () => {
  const text = numbered(30).replace("line 4\n", "\n");
  const repo = createChange(
    { "src/a.py": text, "old.ts": numbered(9, "old") },
    {
      ".gitattributes": "*.py -diff linguist-generated\n* diff=own\n*.py binary\n",
      ".gitignore": "*.py\n",
      "src/a.py": text.replace("line 5\n", "five\n").replace("line 20\n", "twenty\n"),
      "old.ts": null,
      "new.ts": numbered(10, "old"),
    },
  );
  const plain = await rangeOf(repo);
  expect(outline(plain).slice(2)).toEqual(["renamed new.ts +1 -0", "modified src/a.py +2 -2"]);
  expect(outcomes(plain)["src/a.py"]).toBe("review");

  const home = tempDir();
  writeFiles(home, {
    order: "src/*\n",
    ".gitconfig": `[color]\nui=always\n[log]\nshowSignature\n[diff "own"]\ntextconv=false\ncommand=false\n[diff]
      noprefix\nrelative\nsuppressBlankEmpty\nexternal=false\ncontext=0\ninterHunkContext=50\nrenames=false
      renameLimit=1\nalgorithm=patience\norderFile=~/order\n`,
  });
  const env = {
    HOME: home,
    GIT_DIFF_OPTS: "-u9",
    GIT_EXTERNAL_DIFF: "false",
    GIT_CONFIG_PARAMETERS: "'color.ui=always'",
  };
  const configured = await rangeOf({ ...repo, dir: join(repo.dir, "src") }, [], { env });
  expect(configured.changes).toEqual(plain.changes);
  expect(configured.messages).toEqual(["change"]);
});

test("content decides what is unreadable, and source is never excluded for it", async () => {
  const repo = createChange(
    { "was.ts": "\0" },
    {
      "big.png": Buffer.alloc(MAX_FILE_BYTES + 1),
      "big.ts": "x".repeat(MAX_FILE_BYTES + 1),
      "lost.ts": "lost\n",
      "nul.ts": "code\0\n",
      "tall.ts": "\n".repeat(MAX_FILE_LINES + 1),
      "was.ts": "text\n",
    },
  );
  const lost = repo.git("rev-parse", "HEAD:lost.ts");
  rmSync(join(repo.dir, ".git/objects", lost.slice(0, 2), lost.slice(2)));
  const source = await rangeOf(repo);
  const unreadable = ["binary", "too-large", "missing", "binary", "too-large", undefined];
  expect(source.changes.map((change) => change.unreadable)).toEqual(unreadable);
  expect(Object.values(outcomes(source))).toEqual(["binary", "review", "review", "review", "review", "review"]);
  expect(linesOf(source.changes[5])).toEqual(["+ 1 1 text"]);
});

test("a script is known by its first line, however far from the edit", async () => {
  const script = `#!/bin/sh\n${numbered(20)}`;
  const repo = createChange({ "bin/run": script }, { "bin/run": `${script}exit\n`, NOTICE: "text\n" });
  expect(outcomes(await rangeOf(repo))).toEqual({ NOTICE: "unsupported_ext", "bin/run": "review" });
});

test("a partial clone fetches the blobs that it lacks, or reports them missing", async () => {
  const before = { "a.ts": "1\n", "b.ts": "2\n", "old.ts": numbered(9) };
  const origin = createChange(before, { "a.ts": "3\n", "b.ts": "4\n", "c.ts": numbered(10), "old.ts": null });
  const online = cloneOf(origin, "--filter=blob:none");
  expect((await rangeOf({ ...origin, dir: online.dir })).changes).toEqual((await rangeOf(origin)).changes);

  const offline = cloneOf(origin, "--filter=blob:none");
  offline.git("remote", "set-url", "origin", tempDir());
  const { changes } = await rangeOf({ ...origin, dir: offline.dir });
  expect(changes.map((change) => change.unreadable)).toEqual(["missing", "missing", undefined, "missing"]);

  const treeless = cloneOf(origin, "--filter=tree:0");
  treeless.git("remote", "set-url", "origin", tempDir());
  await expect(rangeOf({ ...origin, dir: treeless.dir })).rejects.toThrow(/clone without a filter/);
});

test("paths limit the changes, as people type them", async () => {
  const moved = numbered(9);
  const repo = createChange(
    { "docs/same.md": "", "lib/m.ts": moved },
    { "src/a/x.ts": "1\n", "src2/y.ts": "2\n", "lib/m.ts": null, "src/m.ts": moved },
  );
  for (const typed of ["src", " ./src/ ", ".\\src\\", "/src", join(repo.dir, "src")]) {
    expect(outline(await rangeOf(repo, [typed]))).toEqual(["added src/a/x.ts +1 -0", "renamed src/m.ts +0 -0"]);
  }
  expect(outline(await rangeOf(repo, ["src\\a\\x.ts", "docs"]))).toEqual(["added src/a/x.ts +1 -0"]);
  expect((await rangeOf(repo, ["."])).changes).toHaveLength(3);
  for (const typed of ["scr", "../src", "*.ts"]) await expect(rangeOf(repo, [typed])).rejects.toThrow(UsageError);
});

test("a path with its accent as a character apart, as macOS copies it, names the same folder", async () => {
  const repo = createChange({}, { "caf\u00e9/a.ts": "1\n", "cafe/b.ts": "2\n" });
  expect(outline(await rangeOf(repo, ["cafe\u0301"]))).toEqual(["added caf\u00e9/a.ts +1 -0"]);
});

test.skipIf(WINDOWS)("the number of git processes does not grow with the change", async () => {
  const files = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.ts`, `${at}\n`]));
  const [small, large] = [createChange({}, files(1)), createChange({}, files(100))];
  const { calls } = wrapGit();
  await rangeOf(small);
  const forOne = calls().length;
  const { changes } = await rangeOf(large);
  expect(changes.map(linesOf)).toEqual(changes.map(({ path }) => [`+ 1 1 ${path.slice(1, -3)}`]));
  expect(calls()).toHaveLength(2 * forOne);
});
