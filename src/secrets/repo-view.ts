import { posix } from "node:path";
import type { Change } from "../diff/change.ts";
import type { Snapshot } from "../git/snapshot.ts";
import type { Redactor } from "./redactor.ts";

/** The repository as agents may see it: masked, and without its secret paths. */
export interface RepoView {
  head: Snapshot;
  /** Every changed file, for its path and status. The hunks here are not masked. */
  changes: readonly Change[];
  /** False when the `path` option hides some of the change. */
  whole: boolean;
  /** A changed file with masked hunks. */
  change(path: string): Promise<Change | undefined>;
  /** The file of the head or of the change that a model means by `written`, such as `./src/a.ts` or `b/src/a.ts`. */
  resolve(written: string): Promise<string | undefined>;
}

export function openCodebase(changes: readonly Change[], redactor: Redactor, whole: boolean): RepoView {
  const changed = new Map(changes.map((change) => [change.path, change]));
  let listed: Promise<Set<string>> | undefined;

  return {
    head: redactor.head,
    changes,
    whole,
    async change(path) {
      const change = changed.get(path);
      return change && redactor.change(change);
    },
    async resolve(written) {
      listed ??= redactor.head.list().then((paths) => new Set(paths));
      const files = await listed;
      const tidy = posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
      return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => changed.has(path) || files.has(path));
    },
  };
}
