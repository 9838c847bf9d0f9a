// Writing where a change may have put files and symbolic links of its own.
import { randomUUID } from "node:crypto";
import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

/** Throws if the way to `dir` leads through a symbolic link below `checkout`. */
export function refuseLinks(dir: string, checkout: string): void {
  for (let path = resolve(dir); path.startsWith(join(resolve(checkout), sep)); path = dirname(path)) {
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) throw new Error(`${path} is a symbolic link`);
    if (path === dirname(path)) break;
  }
}

/** A rename is atomic, and replaces a symbolic link instead of following it. */
export function replaceFile(path: string, content: string | Buffer): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, content, { flag: "wx" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
