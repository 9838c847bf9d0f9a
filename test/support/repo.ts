import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

const GIT_FLAGS = [
  "user.name=test",
  "user.email=test@example.invalid",
  "core.longpaths=true",
  "core.symlinks=true",
  // Each commit, merge and fetch would start one more process.
  "maintenance.auto=false",
].flatMap((setting) => ["-c", setting]);

/** A folder that is removed when the running test ends. */
export function tempDir() {
  // Only the native call expands the short names, such as RUNNER~1, that Windows has in TEMP.
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), "ocr-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 10 }));
  return dir;
}

/** Writes `{ path: content }` under `dir`; `null` deletes. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(dir, path);
    if (content === null) {
      rmSync(file);
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  }
}

/** Handles on the real git repository in `dir`. */
export function repoAt(dir) {
  const git = (...args) =>
    execFileSync("git", [...GIT_FLAGS, ...args], { cwd: dir, encoding: "utf8", stdio: "pipe" }).trimEnd();
  const write = (files) => writeFiles(dir, files);
  const commit = (files = {}, message = "change") => {
    write(files);
    git("add", "--all", "--force");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  return { dir, git, write, commit };
}

/** A new repository on `main`, with no commit. */
export function createRepo(...initOptions) {
  const repo = repoAt(tempDir());
  repo.git("init", "--quiet", "--initial-branch=main", ...initOptions);
  return repo;
}

/** A repository where `main` holds `before` and the checked-out branch `feature` adds `after`. */
export function createChange(before, after, message = "change") {
  const repo = createRepo();
  const base = repo.commit(before, "base");
  repo.git("checkout", "--quiet", "-b", "feature");
  return { ...repo, base, head: repo.commit(after, message) };
}
