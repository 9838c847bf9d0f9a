import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SEARCH_TIMEOUT_MS } from "../../src/git/search.ts";
import { SearchError } from "../../src/git/snapshot.ts";
import { commitSnapshot, workspaceSnapshot } from "../../src/git/trees.ts";
import { WINDOWS } from "../support/platform.ts";
import { createRepo, tempDir, writeFiles } from "../support/repo.ts";
import { numbered, open, wrapGit } from "./open.ts";

const ODD_NAME = WINDOWS ? "new é.go" : "new\nline: é.go";
const NO_PCRE = `case "$*" in *--perl-regexp*)
  echo "fatal: cannot use Perl-compatible regexes when not compiled with USE_LIBPCRE" >&2; exit 128;; esac`;

const places = async (snapshot, query) =>
  (await snapshot.search({ limit: 100, ...query })).map((hit) => `${hit.path}:${hit.line}`);

describe.each([
  ["a commit", commitSnapshot],
  ["the workspace", workspaceSnapshot],
])("the snapshot of %s", (_, create) => {
  const snapshotOf = async (files, prepare = () => {}) => {
    const repo = createRepo();
    prepare(repo);
    const commit = repo.commit(files);
    return create(await open(repo.dir), commit);
  };

  test("lists regular files, and reads only listed text", async () => {
    const outside = tempDir();
    writeFiles(outside, { "note.ts": "outside\n" });
    const files = { "b.ts": "\uFEFFone\r\ntwo\fthree\u2028\n\nlast", "a/x.bin": "\0", "empty.ts": "" };
    const snapshot = await snapshotOf(files, (repo) => {
      symlinkSync(join(outside, "note.ts"), join(repo.dir, "link.ts"));
      symlinkSync(outside, join(repo.dir, "folder"));
    });
    expect(await snapshot.list()).toEqual(["a/x.bin", "b.ts", "empty.ts"]);
    expect(await snapshot.read("b.ts")).toEqual(["one", "two\fthree\u2028", "", "last"]);
    expect(await snapshot.read("empty.ts")).toEqual([]);
    for (const path of ["a/x.bin", "a", "", "link.ts", "folder/note.ts", ".git/config", "a/../b.ts", "b.ts\nb.ts"]) {
      expect(await snapshot.read(path), path).toBeUndefined();
    }
    expect(await places(snapshot, { patterns: ["outside"] })).toEqual([]);
  });

  test("search goes by content, whatever the attributes, ignore rules and settings", async () => {
    const files = {
      ".gitattributes": "*.py -diff\n*.go binary\n*.bin diff\n",
      ".gitignore": "a.py\n",
      "a.py": "x\nneedle\r\n",
      "b.bin": "\0\nneedle\n",
      [ODD_NAME]: "needle",
    };
    const snapshot = await snapshotOf(files, (repo) => {
      const settings = { "color.ui": "always", "grep.column": "true", "grep.patternType": "fixed" };
      for (const setting of Object.entries(settings)) repo.git("config", ...setting);
    });
    expect(await snapshot.search({ patterns: ["^need.e$"], regex: true, limit: 9 })).toEqual([
      { path: "a.py", line: 2, text: "needle" },
      { path: ODD_NAME, line: 1, text: "needle" },
    ]);
    expect(await places(snapshot, { patterns: ["needle"], unreadable: true })).toContain("b.bin:2");
  });

  test.each(WINDOWS ? ["with"] : ["with", "without"])(
    "matches literals, words and expressions %s PCRE",
    async (how) => {
      if (how === "without") wrapGit(NO_PCRE);
      const snapshot = await snapshotOf({ "a.ts": "get(a.b)\ngetAll(aXb)\nGET 42\n-e \\d $x\nÉcole\n" });
      const lines = async (query) => (await snapshot.search({ limit: 9, ...query })).map((hit) => hit.line);
      expect(await lines({ patterns: ["a.b", "-e \\d $"] })).toEqual([1, 4]);
      expect(await lines({ patterns: ["get"], wholeWord: true, ignoreCase: true })).toEqual([1, 3]);
      expect(await lines({ patterns: ["get", "getAll", "$x"], wholeWord: true })).toEqual([1, 2, 4]);
      expect(await lines({ patterns: ["(?:GET|PUT)\\s\\d+?", "All\\([\\w]{3}\\)"], regex: true })).toEqual([2, 3]);
      expect(await lines({ patterns: ["École"] })).toEqual([5]);
      await expect(lines({ patterns: ["get("], regex: true })).rejects.toThrow(SearchError);
      await expect(lines({ patterns: ["two\nlines"] })).rejects.toThrow(SearchError);
    },
  );

  test("takes thousands of words at once, and stops at the limit", async () => {
    const snapshot = await snapshotOf({ "a.ts": numbered(20_000), "b.ts": "some_long_name_3999()\n" });
    const patterns = Array.from({ length: 4000 }, (_, index) => `some_long_name_${index}`);
    expect(await places(snapshot, { patterns, wholeWord: true })).toEqual(["b.ts:1"]);
    expect(await places(snapshot, { patterns: ["line"], limit: 2 })).toEqual(["a.ts:1", "a.ts:2"]);
  });

  test("understands paths as people write them", async () => {
    const paths = ["a.go", "app/[id]/p.tsx", "src/a.ts", "src/deep/b.go", "src/deep/b.ts"];
    const snapshot = await snapshotOf(Object.fromEntries(paths.map((path) => [path, "x\n"])));
    const within = async (...typed) =>
      (await snapshot.search({ patterns: ["x"], paths: typed, limit: 9 })).map((hit) => hit.path);
    for (const typed of ["src", "./src/", "src/**", ".\\src"]) expect(await within(typed)).toEqual(paths.slice(2));
    expect(await within("*.go")).toEqual(["a.go", "src/deep/b.go"]);
    expect(await within("src/**/*.ts")).toEqual(["src/a.ts", "src/deep/b.ts"]);
    expect(await within("*.{go,tsx}", "!src")).toEqual(["a.go", "app/[id]/p.tsx"]);
    expect(await within("app/[id]/p.tsx")).toEqual(["app/[id]/p.tsx"]);
    expect(await within(".")).toEqual(paths);
    await expect(within("../elsewhere")).rejects.toThrow(SearchError);
  });

  test.skipIf(WINDOWS)("a search that does not end is stopped", async () => {
    const { calls } = wrapGit('[ "$1" = grep ] && sleep 50');
    const snapshot = await snapshotOf({ "a.ts": "x\n" });
    await snapshot.list();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const outcome = places(snapshot, { patterns: ["x"] }).catch((error) => error);
    await vi.waitUntil(() => calls().some((call) => call.startsWith("grep")), 20_000);
    vi.advanceTimersByTime(SEARCH_TIMEOUT_MS);
    expect(await outcome).toBeInstanceOf(SearchError);
    expect((await outcome).message).toMatch(/too long/);
  });
});

test.skipIf(WINDOWS)("a commit is read from objects, through one listing and one reader", async () => {
  const repo = createRepo();
  const files = Array.from({ length: 40 }, (_, index) => [`f${index}.ts`, numbered(index * 400, `file ${index}`)]);
  const commit = repo.commit(Object.fromEntries(files));
  repo.write({ "f1.ts": "changed on disk\n" });
  const { calls } = wrapGit();
  const snapshot = commitSnapshot(await open(repo.dir), commit);
  const texts = await Promise.all(files.map(([path]) => snapshot.read(path)));
  expect(texts.map((lines) => lines.map((line) => `${line}\n`).join(""))).toEqual(files.map(([, text]) => text));
  expect(
    calls()
      .slice(2)
      .map((call) => call.split(" ")[0]),
  ).toEqual(["ls-tree", "cat-file"]);
});

test("the workspace has untracked files, but none that is ignored, gone or behind a symlink", async () => {
  const repo = createRepo();
  repo.commit({ ".gitignore": "*.log\n", "gone.ts": "x1\n", "lib/a.ts": "x1\n", "m.ts": "x1\n", "t.log": "x1\n" });
  const outside = tempDir();
  writeFiles(outside, { "a.ts": "x1\n" });
  rmSync(join(repo.dir, "lib"), { recursive: true });
  symlinkSync(outside, join(repo.dir, "lib"));
  repo.write({ "gone.ts": null, "b.ts": "x1\n", "u.log": "x1\n" });

  const snapshot = workspaceSnapshot(await open(repo.dir));
  expect(await snapshot.list()).toEqual([".gitignore", "b.ts", "m.ts", "t.log"]);
  expect(await snapshot.read("lib/a.ts")).toBeUndefined();
  expect(await snapshot.read("u.log")).toBeUndefined();
  for (const unreadable of [false, true]) {
    expect(await places(snapshot, { patterns: ["x1"], unreadable })).toEqual(["b.ts:1", "m.ts:1", "t.log:1"]);
  }
});
