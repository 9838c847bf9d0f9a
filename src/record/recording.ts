// One review's log, from its first line to its last.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Args } from "../args/args.ts";
import { Halt } from "../errors.ts";
import type { Job } from "../job.ts";
import type { Review, ReviewInputs } from "../result.ts";
import { pathsOf } from "../select/unit.ts";
import { pruneArchive } from "./archive.ts";
import type { Opened } from "./basis.ts";
import { type Copy, LOG_VERSION, openLogFile } from "./log-file.ts";
import { masked } from "./masking.ts";
import { FILES } from "./own-files.ts";
import { createRecorder, type Recorder } from "./recorder.ts";
import { isOutside } from "./reopen.ts";
import { storeHalt } from "./stored-error.ts";
import type { RunStats } from "./tab.ts";

export interface Recording extends Recorder {
  /** The search for credentials ended before this file. */
  stopSearch(path: string, halt: Halt): void;
  /** Ends the log with the review, and returns that with any warning about the log itself. */
  end(review: Review): Review;
}

export interface Occasion {
  args: Args;
  job: Job;
  secrets: readonly string[];
  stats(): RunStats;
}

/** Undefined where no log is wanted. An earlier run's log then leaves the folder, as it would pass for this one's. */
export async function startRecording(
  { args, job, secrets, stats }: Occasion,
  basis: ReviewInputs,
  opened: Opened | Halt,
): Promise<Recording | undefined> {
  const { id, time } = stats();
  const copies: Copy[] = [
    ...(job.folder ? [{ path: join(job.folder, FILES.log) }] : []),
    ...(job.archive ? [{ path: join(job.archive, `${id}.jsonl`), private: true }] : []),
  ];
  if (!args.record && job.folder) rmSync(join(job.folder, FILES.log), { force: true });
  if (!args.record || copies.length === 0) return undefined;

  const [halt, read] = opened instanceof Halt ? [storeHalt(opened), undefined] : [undefined, opened];
  const settings = [...(read?.scope.settings.texts ?? [])];
  const outside_files = Object.fromEntries(settings.filter(([place]) => isOutside(place)));
  const told = { background: args.background, description: job.description, earlier: job.earlier, outside_files, halt };
  const log = openLogFile(copies, () => stats().elapsedMs);
  log.append({
    type: "session_start",
    version: LOG_VERSION,
    session_id: id,
    time,
    repository: job.repository,
    change_number: job.changeNumber,
    basis,
    ...(await masked(told, secrets)),
    units: read?.scope.share.map((unit) => ({ id: unit.id, paths: pathsOf(unit) })) ?? [],
  });

  return {
    ...createRecorder(log, job.ports.stop),
    stopSearch: (path, halt) => log.append({ type: "search_stop", path, halt: storeHalt(halt) }),
    end(review) {
      const { usage, unreportedCalls } = stats();
      const withWarnings = (): Review => ({ ...review, warnings: [...review.warnings, ...log.warnings] });
      log.append({ type: "session_end", usage, unreported_calls: unreportedCalls, result: withWarnings() });
      log.close();
      if (job.archive) pruneArchive(job.archive);
      return withWarnings();
    },
  };
}
