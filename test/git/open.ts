import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import { openSource } from "../../src/diff/source.ts";
import { openGit } from "../../src/git/git.ts";
import { repoAt, tempDir } from "../support/repo.ts";

/** Opens the repository in `dir` for the running test. */
export async function open(dir, { env = {}, signal = new AbortController().signal, ...options } = {}) {
  const git = await openGit(dir, { env: { ...process.env, ...env }, signal, ...options });
  onTestFinished(() => git.close());
  return git;
}

/** The source of a repository made by `createChange`. */
export async function rangeOf(repo, paths = [], options = {}) {
  return openSource(await open(repo.dir, options), { mode: "range", from: repo.base, to: repo.head }, paths);
}

export async function workspaceOf(repo, paths = []) {
  return openSource(await open(repo.dir), { mode: "workspace" }, paths);
}

export function cloneOf(origin, ...options) {
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = repoAt(tempDir());
  clone.git("clone", "--quiet", ...options, pathToFileURL(origin.dir).href, ".");
  return clone;
}

/** Puts a `git` on the PATH that notes its arguments, runs `script`, and then runs the real one. */
export function wrapGit(script = "") {
  const dir = tempDir();
  const log = join(dir, "calls");
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  writeFileSync(join(dir, "git"), `#!/bin/sh\necho "$*" >> "${log}"\n${script}\nexec "${real}" "$@"\n`, {
    mode: 0o755,
  });
  vi.stubEnv("PATH", `${dir}${delimiter}${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return { calls: () => (existsSync(log) ? readFileSync(log, "utf8").trimEnd().split("\n") : []) };
}

export function numbered(count, label = "line") {
  return Array.from({ length: count }, (_, index) => `${label} ${index + 1}\n`).join("");
}

/** Each line of a change as `MARKER old new text`. */
export function linesOf(change) {
  const markers = { added: "+", removed: "-", context: "=" };
  return change.hunks.flatMap(({ lines }) =>
    lines.map((line) => `${markers[line.kind]} ${line.oldLine} ${line.newLine} ${line.text}`),
  );
}

export function outline({ changes }) {
  return changes.map((change) => `${change.status} ${change.path} +${change.insertions} -${change.deletions}`);
}
