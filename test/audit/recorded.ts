import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseLog } from "../../src/audit/read-log.ts";
import { openGit } from "../../src/git/git.ts";
import { replay } from "../../src/review/replay.ts";
import { tempDir } from "../support/repo.ts";
import { reviewWith } from "../support/reviewing.ts";

/** `reviewWith`, and the log that it left: as `text`, as `entries`, and read. */
export async function record(repo, scripts, setup = {}) {
  const folder = setup.job?.folder ?? tempDir();
  const run = await reviewWith(repo, scripts, { ...setup, job: { ...setup.job, folder } });
  const text = readFileSync(join(folder, "session.jsonl"), "utf8");
  const entries = text.trimEnd().split("\n").map(JSON.parse);
  const of = (type) => entries.filter((entry) => entry.type === type);
  return { ...run, text, entries, of, log: parseLog(text, "log") };
}

export async function replayIn(repo, log, target?) {
  const git = await openGit(repo.dir, { env: process.env, signal: new AbortController().signal });
  return replay(log, { git, ownFiles: [], target }).finally(git.close);
}

/** A value as result.json holds it. */
export const stored = (value) => JSON.parse(JSON.stringify(value));
