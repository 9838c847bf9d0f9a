// What the bench downloads and builds, kept between runs in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folder `name` in the cache. `fill(dir)` makes it on first use; an interrupted one is never mistaken for it. */
export function cached(cache, name, fill) {
  const dir = join(cache, name);
  if (existsSync(dir)) return dir;
  console.error(`Preparing ${dir}`);
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, "unfinished-"));
  try {
    fill(draft);
    renameSync(draft, dir);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return dir;
}

/** Runs `work` with a folder that lasts as long. */
export async function inScratch(work) {
  const dir = mkdtempSync(join(tmpdir(), "ocr-bench-scratch-"));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** The files of one npm release. None of its scripts runs. */
export function release(cache, name, version) {
  return cached(cache, `${name.replace("/", "+")}@${version}`, (cwd) => {
    const pack = ["pack", "--ignore-scripts", "--loglevel=error", `${name}@${version}`];
    const archive = execFileSync("npm", pack, { cwd, encoding: "utf8" }).trim();
    execFileSync("tar", ["-xzf", archive, "--strip-components=1"], { cwd });
    rmSync(join(cwd, archive));
  });
}
