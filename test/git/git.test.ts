import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Halt, UsageError } from "../../src/base/errors.ts";
import { WINDOWS } from "../support/platform.ts";
import { createChange, createRepo, tempDir } from "../support/repo.ts";
import { open, wrapGit } from "./open.ts";

const pidIn = (file) => vi.waitUntil(() => existsSync(file) && Number(readFileSync(file, "utf8")), 20_000);
const expectToEnd = (pid) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 20_000);

test("finds the root from a subfolder and from a linked worktree", async () => {
  const repo = createChange({ "a/b/c.ts": "1\n" }, {});
  const linked = join(tempDir(), "linked");
  repo.git("worktree", "add", "--quiet", linked, "main");
  expect((await open(join(repo.dir, "a/b"))).root).toBe(repo.dir);
  expect((await open(join(linked, "a"))).root).toBe(linked);
});

test("opens the folder that it is given, whatever repository a hook's variables name", async () => {
  const [repo, other] = [createRepo(), createRepo()];
  const git = await open(repo.dir, { env: { GIT_DIR: join(other.dir, ".git"), GIT_WORK_TREE: other.dir } });
  expect(git.root).toBe(repo.dir);
});

test.each([
  ["no folder", () => open(join(tempDir(), "absent")), /not a folder\. Set repo/],
  ["no repository", () => open(tempDir()), /not in a git repository\. Run inside a clone/],
  ["a bare repository", () => open(createRepo("--bare").dir), /no work tree\. Set repo/],
  [
    "dubious ownership",
    () => open(createRepo().dir, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } }),
    /git config --global --add safe\.directory ".*ocr-test-/,
  ],
  [
    "no git",
    () => {
      vi.stubEnv("PATH", tempDir());
      onTestFinished(() => vi.unstubAllEnvs());
      return open(tempDir());
    },
    /Install git/,
  ],
])("names the cure for %s", async (_, attempt, hint) => {
  const error = await attempt().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(hint);
});

test("keeps model credentials from git, and turns prompts off", async () => {
  const names = [
    "OCR_LLM_TOKEN",
    "INPUT_LLM-TOKEN",
    "ANTHROPIC_API_KEY",
    "OPENAI_API_KEY",
    "OCR_ID_TOKEN",
    "AZURE_OPENAI_API_KEY",
  ];
  const env = { ...Object.fromEntries(names.map((name) => [name, "made-up-token"])), KEPT: "yes" };
  const seen = await (await open(createRepo().dir, { env })).run(["-c", "alias.show-env=!env", "show-env"]);
  expect(seen).not.toContain("made-up-token");
  expect(seen).toContain("KEPT=yes");
  expect(seen).toContain("GIT_TERMINAL_PROMPT=0");
});

test("a failure carries git's own words", async () => {
  const git = await open(createRepo().dir);
  await expect(git.run(["cat-file", "commit", "nothing"])).rejects.toThrow(/git cat-file failed: .*nothing/);
});

test.skipIf(WINDOWS)("the signal ends running processes, and calls reject with its reason", async () => {
  const repo = createRepo();
  const dir = tempDir();
  wrapGit(`case "$1" in log|cat-file) echo $$ > "${dir}/$1"; exec sleep 50;; esac`);
  const stop = new AbortController();
  const git = await open(repo.dir, { signal: stop.signal });
  const calls = Promise.allSettled([git.run(["log"]), git.blob("1".repeat(40))]);
  const pids = await Promise.all(["log", "cat-file"].map((command) => pidIn(join(dir, command))));

  const halt = new Halt("deadline", "Time is up.");
  stop.abort(halt);
  expect((await calls).map((call) => call.reason)).toEqual([halt, halt]);
  await expect(git.run(["version"])).rejects.toBe(halt);
  await expect(git.blob("1".repeat(40))).rejects.toBe(halt);
  await Promise.all(pids.map(expectToEnd));
});

test.skipIf(WINDOWS)("close ends the reader of blobs", async () => {
  const repo = createChange({ "a.ts": "one\n" }, {});
  const blob = repo.git("rev-parse", "HEAD:a.ts");
  const pidFile = join(tempDir(), "pid");
  wrapGit(`[ "$1" = cat-file ] && echo $$ > "${pidFile}"`);
  const git = await open(repo.dir);
  expect(String(await git.blob(blob))).toBe("one\n");
  git.close();
  await expectToEnd(await pidIn(pidFile));
});
