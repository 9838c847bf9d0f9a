// Where a finished review goes: its folder, its report and the exit code.
import type { Args } from "../options/args.ts";
import { gate } from "../result/gate.ts";
import type { Review } from "../result/review.ts";
import { openOutput } from "./output.ts";
import { render } from "./render.ts";
import { tell } from "./streams.ts";

/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
export async function openDelivery(args: Args, logs?: readonly Buffer[]): Promise<(review: Review) => Promise<number>> {
  const output = openOutput(args.output);
  const dir = args.outputDir;
  const folders = dir ? await import("../report/folder.ts") : undefined;
  if (dir) folders?.prepareFolder(dir);

  return async (review) => {
    try {
      if (dir) folders?.writeFolder(dir, review, { ...args, logs });
    } finally {
      await output.deliver(await render(review, args, output.look));
    }
    const { exitCode, message } = gate(review, args);
    if (exitCode !== 0 || review.shard) tell(exitCode === 2 ? `error: ${message}` : message);
    return exitCode;
  };
}
