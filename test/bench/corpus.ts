// Real changes of any size: one repository holds five npm packages, and a change updates some of their files.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { cached, release } from "./cache.ts";

/** Packages that publish their source as it is written. */
const RELEASES = [
  { name: "eslint", from: "8.40.0", to: "9.10.0" },
  { name: "react-native", from: "0.72.0", to: "0.74.0" },
  { name: "svelte", from: "5.0.0", to: "5.16.0" },
  { name: "three", from: "0.160.0", to: "0.168.0" },
  { name: "webpack", from: "5.80.0", to: "5.95.0" },
];
const SOURCE = /\.(js|ts|java|kt|h|cpp|m|mm)$/;
/** Tests, generated files and copied libraries, which either tool may leave out. Both must review the same files. */
const NOT_FOR_BOTH = /test|spec|fixture|mock|generated|\.min\.|\.check\.|\/(build|dist|vendor|libs|third.party)\//i;
/** The peer drops a file whose diff nears its context window. */
const MAX_FILE_BYTES = 100_000;

const digest = (text) => createHash("sha256").update(text).digest("hex");
const RECIPE = digest(JSON.stringify(RELEASES) + SOURCE + NOT_FOR_BOTH + MAX_FILE_BYTES).slice(0, 8);

/**
 * Returns `{ files, dir, base, head, lines, bytes }`: a checkout whose last commit updates `files` source files, and the
 * changed lines and the bytes of its diff. The base is the same at every size, and a change holds every smaller one.
 */
export function changeOf(cache, files) {
  const dir = cached(cache, `change-${RECIPE}-${files}`, (draft) => build(cache, draft, files));
  const [base, head] = git(dir, "rev-parse", "HEAD~", "HEAD").trim().split("\n");
  const counts = git(dir, "diff", "--numstat", base, head).matchAll(/^(\d+)\t(\d+)\t/gm);
  const lines = [...counts].reduce((sum, [, added, removed]) => sum + Number(added) + Number(removed), 0);
  return { files, dir, base, head, lines, bytes: Buffer.byteLength(git(dir, "diff", base, head)) };
}

function build(cache, dir, files) {
  const sources = RELEASES.flatMap((each) => sourcesOf(cache, each));
  // Ordered by a hash of the path, so that every size is a fair sample of the whole.
  const updated = sources.filter(({ after }) => after).sort((a, b) => (a.order < b.order ? -1 : 1));
  if (files > updated.length) throw new Error(`The releases change ${updated.length} files. Ask for no more.`);

  const commit = (message, chosen, side) => {
    for (const source of chosen) {
      mkdirSync(dirname(join(dir, source.path)), { recursive: true });
      copyFileSync(source[side], join(dir, source.path));
    }
    git(dir, "add", "--all", "--force");
    git(dir, "commit", "--quiet", "--message", message);
  };
  git(dir, "init", "--quiet", "--initial-branch=main");
  commit("Add the packages", sources, "before");
  commit("Update the packages", updated.slice(0, files), "after");
  // As in a fresh clone.
  git(dir, "repack", "-adq");
}

/** Each source file of the older release; `after` is set where the newer one changes it. */
function sourcesOf(cache, { name, from, to }) {
  const [older, newer] = [from, to].map((version) => release(cache, name, version));
  const fits = (file) => {
    const stat = statSync(file, { throwIfNoEntry: false });
    return stat?.isFile() && stat.size <= MAX_FILE_BYTES;
  };
  return readdirSync(older, { recursive: true }).flatMap((file) => {
    const [path, before, after] = [`${name}/${file}`, join(older, file), join(newer, file)];
    if (!SOURCE.test(path) || NOT_FOR_BOTH.test(path) || !fits(before)) return [];
    const changed = fits(after) && !readFileSync(before).equals(readFileSync(after));
    return { path, order: digest(path), before, after: changed ? after : undefined };
  });
}

/** With no configuration and a fixed author and date, the commits are the same on every machine. */
export function git(cwd, ...args) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull };
  for (const role of ["GIT_AUTHOR", "GIT_COMMITTER"]) {
    env[`${role}_NAME`] = "bench";
    env[`${role}_EMAIL`] = "bench@example.invalid";
    env[`${role}_DATE`] = "2026-01-01T00:00:00Z";
  }
  return execFileSync("git", args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
}
