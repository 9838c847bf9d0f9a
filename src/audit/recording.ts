// One review's log, from its first line to its last.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Halt } from "../base/errors.ts";
import type { Args } from "../options/args.ts";
import type { RunStats } from "../result/build.ts";
import type { Review, ReviewInputs } from "../result/review.ts";
import type { Job } from "../review/job.ts";
import { isOutside } from "../review/reopen.ts";
import { masked } from "../secrets/masked-model.ts";
import { pathsOf } from "../select/unit.ts";
import type { Opened } from "./inputs.ts";
import { type Copy, LOG_VERSION, openLogFile, pruneArchive } from "./log-file.ts";
import { FILES } from "./own-files.ts";
import { createRecorder, type Recorder } from "./recorder.ts";
import { storeHalt } from "./stored.ts";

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
