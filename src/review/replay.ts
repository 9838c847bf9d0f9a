import { inputDifferences, resultDifferences } from "../audit/differences.ts";
import { createPlayback } from "../audit/playback.ts";
import type { Log } from "../audit/read-log.ts";
import { restoreHalt } from "../audit/stored.ts";
import { UsageError } from "../base/errors.ts";
import { addUsage, NO_USAGE } from "../model/tokens.ts";
import type { Args } from "../options/args.ts";
import type { RunStats } from "../result/build.ts";
import type { Review } from "../result/review.ts";
import { runPipeline } from "./pipeline.ts";
import { argsOf, type Clone, jobInputOf, remarksOn, reopen } from "./reopen.ts";
import { withRunNotes } from "./session.ts";

/** Warnings about the machine that ran the review. */
const RUN_WARNINGS = ["cache", "log_unwritten"];

export interface Replay {
  review: Review;
  /** The recorded options, for the reports. */
  args: Args;
  /** Where the source, the rules, the requests or the result part from the recording. */
  differences: string[];
  remarks: string[];
}

/** Runs the pipeline again on a log's answers and decisions. It asks no model, and reads no clock. */
export async function replay(log: Log, clone: Clone): Promise<Replay> {
  const { start, end, searchStop } = log;
  const args = argsOf(start.basis, start);
  const jobInput = jobInputOf(start.basis, clone, start);
  if (!jobInput) {
    const cause = start.halt?.message ?? "";
    throw new UsageError(`There is nothing to replay: the review stopped before it had read the change. ${cause}`);
  }

  const opened = await reopen(start.basis, { args, jobInput, copies: start.outside_files }, clone);
  const { own_files } = start.basis.inputs;
  const basis = { ...opened.basis, inputs: { ...opened.basis.inputs, own_files } };
  const playback = createPlayback(log);
  const runWarnings = end?.result.warnings?.filter(({ type }) => RUN_WARNINGS.includes(type)) ?? [];
  const review = await runPipeline(args, jobInput, {
    open: async () => ({ scope: opened.scope, basis }),
    run: async ({ share }, work) => (basis.inputs.skip ? [] : playback.run(share, work)),
    haltBefore: (path) => (path === searchStop?.path ? restoreHalt(searchStop.halt) : undefined),
    stats: () => statsOf(log),
    close: (review) => withRunNotes(review, runWarnings, end?.result.comments_unread),
  });

  const differences = [
    ...inputDifferences(start.basis, basis),
    ...playback.differences(),
    ...(end ? resultDifferences(end.result, review) : []),
  ];
  return { review, args, differences, remarks: remarksOn(start.basis, opened) };
}

function statsOf({ start, end, units, lastMs }: Log): RunStats {
  return {
    id: start.session_id,
    time: end?.result.manifest.timestamp ?? start.time,
    elapsedMs: end?.result.summary.elapsed_ms ?? lastMs,
    usage: end?.usage ?? [...units.values()].map(({ usage }) => usage).reduce(addUsage, NO_USAGE),
    unreportedCalls: end?.unreported_calls ?? 0,
  };
}
