import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { mergeBase, parentsOf, resolveCommit } from "../../src/git/history.ts";
import { WINDOWS } from "../support/platform.ts";
import { createChange, createRepo, tempDir } from "../support/repo.ts";
import { cloneOf, open, wrapGit } from "./open.ts";

/** Adds `count` empty commits to the current branch. */
function advance(repo, count) {
  for (let made = 0; made < count; made++) repo.git("commit", "--quiet", "--allow-empty", "--message", `step ${made}`);
  return repo.git("rev-parse", "HEAD");
}

/** A pull request whose base branch has moved on, and a depth-1 clone of its merge commit. */
function shallowPullRequest(commitsOnMain = 2) {
  const origin = createChange({ "a.ts": "1\n" }, { "a.ts": "2\n" });
  origin.git("checkout", "--quiet", "main");
  const tip = advance(origin, commitsOnMain);
  origin.git("checkout", "--quiet", "-b", "merge");
  origin.git("merge", "--quiet", "--no-ff", "--message", "merge\n\nparent of nothing", "feature");
  return { origin, tip, clone: cloneOf(origin, "--depth=1") };
}

test("resolves branches, annotated tags and short names, with stray spaces", async () => {
  const repo = createChange({}, {});
  repo.git("tag", "--annotate", "--message", "v1", "v1", "main");
  const git = await open(repo.dir);
  for (const ref of ["main", " v1 ", "HEAD~1", repo.base.slice(0, 8), repo.base.toUpperCase()]) {
    expect(await resolveCommit(git, ref)).toBe(repo.base);
  }
});

test.each([
  ["mian", /"mian" names no commit.*spelling/],
  ["main..feature", /from and to/],
  ["^feature", /names no commit/],
  ["main", /Did you mean "origin\/main"/],
  ["1".repeat(40), /could not be fetched from origin/],
])("refuses the ref %s with a cure", async (ref, hint) => {
  const git = await open(cloneOf(createChange({}, {})).dir);
  const error = await resolveCommit(git, ref).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(hint);
});

test.skipIf(WINDOWS)("a ref that starts with a dash never reaches git", async () => {
  const repo = createChange({}, {});
  const { calls } = wrapGit();
  await expect(resolveCommit(await open(repo.dir), " --all")).rejects.toThrow(UsageError);
  expect(calls().join()).not.toContain("--all");
});

test("says so when there is no commit yet", async () => {
  await expect(resolveCommit(await open(createRepo().dir), "HEAD")).rejects.toThrow(/no commit yet/);
});

test("a depth-1 clone gives true parents, fetches them, and is deepened to the merge base", async () => {
  const { origin, tip, clone } = shallowPullRequest(60);
  const refs = clone.git("for-each-ref");
  const git = await open(clone.dir);
  const parents = await parentsOf(git, await resolveCommit(git, "HEAD"));
  expect(parents).toEqual([tip, origin.head]);
  await Promise.all(parents.map((parent) => resolveCommit(git, parent)));
  expect(await mergeBase(git, tip, origin.head)).toBe(origin.base);
  expect(clone.git("for-each-ref")).toBe(refs);
});

test("deepens for a commit that was never pushed", async () => {
  const { origin, clone } = shallowPullRequest();
  const local = clone.commit({ "b.ts": "1\n" });
  const git = await open(clone.dir);
  expect(await mergeBase(git, await resolveCommit(git, origin.head), local)).toBe(origin.head);
});

test("does not settle for an older ancestor that a merge brings into sight", async () => {
  const origin = createRepo();
  const old = origin.commit({}, "old");
  const best = origin.commit({}, "best");
  origin.git("checkout", "--quiet", "-b", "side", old);
  origin.commit({}, "side");
  origin.git("checkout", "--quiet", "main");
  advance(origin, 6);
  origin.git("merge", "--quiet", "--no-ff", "--no-edit", "side");
  const tip = origin.git("rev-parse", "HEAD");
  origin.git("checkout", "--quiet", "-b", "feature", best);
  const head = origin.commit({}, "feature");
  origin.git("branch", "--delete", "--force", "side");
  const clone = cloneOf(origin, "--depth=3", "--no-single-branch");
  expect(clone.git("merge-base", tip, head)).toBe(old);
  expect(await mergeBase(await open(clone.dir), tip, head)).toBe(best);
});

test("a complete clone stays complete when a commit is fetched", async () => {
  const origin = createChange({}, {});
  const clone = cloneOf(origin);
  const later = advance(origin, 3);
  const git = await open(clone.dir);
  expect(await mergeBase(git, origin.base, await resolveCommit(git, later))).toBe(origin.base);
  expect(await git.isShallow()).toBe(false);
});

test("unrelated histories are a usage error, in a shallow clone too", async () => {
  const origin = createChange({}, {});
  origin.git("checkout", "--quiet", "--orphan", "other");
  const other = origin.commit({}, "other");
  for (const repo of [origin, cloneOf(origin, "--depth=1", "--no-single-branch")]) {
    await expect(mergeBase(await open(repo.dir), origin.head, other)).rejects.toThrow(/no common ancestor\. Set from/);
  }
});

test("a shallow clone that cannot reach origin names the cure", async () => {
  const origin = createChange({}, {});
  const clone = cloneOf(origin, "--depth=1", "--no-single-branch");
  clone.git("remote", "set-url", "origin", tempDir());
  await expect(mergeBase(await open(clone.dir), origin.base, origin.head)).rejects.toThrow(/fetch-depth: 0/);
});

test.skipIf(WINDOWS)("fetchConfig is a second try, and is on no command line", async () => {
  const { origin, tip, clone } = shallowPullRequest();
  const url = pathToFileURL(origin.dir).href;
  const { calls } = wrapGit();

  const harmful = { [`url.${tempDir()}.insteadOf`]: url };
  expect(await resolveCommit(await open(clone.dir, { fetchConfig: harmful }), tip)).toBe(tip);

  const gone = tempDir();
  clone.git("remote", "set-url", "origin", gone);
  const needed = { [`url.${url}.insteadOf`]: gone, "http.extraHeader": "Authorization: it's made up==" };
  const git = await open(clone.dir, { fetchConfig: needed });
  expect(await resolveCommit(git, origin.head)).toBe(origin.head);
  expect(await git.run(["config", "http.extraHeader"])).toBe("Authorization: it's made up==\n");
  expect(calls().join()).not.toMatch(/insteadOf|made up/);
});
