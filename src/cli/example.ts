// The bundled example change, in demo/, as a repository.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { assetPath } from "../base/assets.ts";
import { gitProgram } from "../git/git.ts";
import { gitEnvironment } from "../git/process.ts";

const COMMITS = { before: "Add the shop", after: "Add percentage coupons, and search orders by coupon" };

/** Runs `work` on a temporary repository whose last commit is the change. Its commits are the same on every machine. */
export async function withExample<T>(work: (repo: string) => Promise<T>): Promise<T> {
  const program = await gitProgram();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ocr-demo-")));
  const repo = join(folder, "shop");
  const env = gitEnvironment({
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: devNull,
    ...identity("AUTHOR"),
    ...identity("COMMITTER"),
  });
  const git = (...args: string[]): Promise<unknown> => promisify(execFile)(program, args, { cwd: repo, env });
  try {
    for (const [files, message] of Object.entries(COMMITS)) {
      cpSync(assetPath(`demo/${files}`), repo, { recursive: true });
      await git("init", "--quiet");
      await git("add", "--all");
      await git("commit", "--quiet", "--message", message);
    }
    return await work(repo);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function identity(role: string): Record<string, string> {
  return {
    [`GIT_${role}_NAME`]: "demo",
    [`GIT_${role}_EMAIL`]: "demo@example.invalid",
    [`GIT_${role}_DATE`]: "2026-01-01T00:00:00Z",
  };
}
