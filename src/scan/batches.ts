// Which files of a scan share an agent. A batch pays for the instructions once, and shows files beside their neighbours.
import { posix } from "node:path";
import type { Args } from "../args/args.ts";
import { familyOf } from "../code/paths.ts";
import type { Change } from "../diff/change.ts";
import { diffTokens } from "../select/unit.ts";
import { TASK_SHARE } from "../select/windows.ts";

/** Far less than a context holds: the more code an agent is given, the less closely it reads. */
const BATCH_TOKENS = 16_000;
const BATCH_FILES = 12;

const KEYS: Record<Args["batch"], (path: string) => string> = {
  none: (path) => path,
  "by-language": (path) => familyOf(path)?.[0] ?? (posix.extname(path) || posix.basename(path)).toLowerCase(),
  "by-directory": posix.dirname,
};

/** Every file is in exactly one batch, in the order given. One that is too large for a batch is alone. */
export function batchFiles(files: readonly Change[], args: Pick<Args, "batch" | "contextWindow">): Change[][] {
  // Half of the task is always free for code, so a batch of several files is never cut into windows.
  const most = Math.min(BATCH_TOKENS, (args.contextWindow * TASK_SHARE) / 2);
  const batches: Change[][] = [];
  const open = new Map<string, Change[]>();
  for (const file of files) {
    const key = KEYS[args.batch](file.path);
    const batch = open.get(key);
    if (batch && batch.length < BATCH_FILES && diffTokens([...batch, file]) <= most) {
      batch.push(file);
      continue;
    }
    const next = [file];
    batches.push(next);
    if (diffTokens(next) < most) open.set(key, next);
  }
  return batches;
}
