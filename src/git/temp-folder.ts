import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../errors.ts";

/** A private folder for git to work in. A disk that is full or closed to us is a `UsageError`. */
export interface TempFolder {
  path: string;
  write(name: string, content: Buffer): void;
  remove(): void;
}

export function tempFolder(prefix: string, subfolders: readonly string[] = []): TempFolder {
  const path = writing(() => mkdtempSync(join(tmpdir(), prefix)));
  for (const name of subfolders) writing(() => mkdirSync(join(path, name)));
  return {
    path,
    write: (name, content) => writing(() => writeFileSync(join(path, name), content)),
    remove() {
      try {
        rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // Windows holds on to a folder until git, or a virus scanner, has left it. That must not cost the review.
      }
    },
  };
}

function writing<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    const hint = "Make room, or set TMPDIR (on Windows, TEMP) to another folder.";
    throw new UsageError(`Cannot write to ${tmpdir()}: ${messageOf(error)}. ${hint}`);
  }
}
