import { CommanderError } from "commander";
import { Halt, messageOf, UsageError } from "../base/errors.ts";
import { runProgram } from "./program.ts";
import { tell, write } from "./streams.ts";

const BAD_USAGE = 2;
const INCOMPLETE = 3;

export async function main(): Promise<void> {
  // Node's own code for a crash is 1, which here means that a finding failed the gate.
  process.exitCode = INCOMPLETE;
  process.on("uncaughtException", (error) => process.exit(explain(error)));
  const streams = [process.stdout, process.stderr];
  // `write` reports the failures that matter.
  for (const stream of streams) stream.on("error", () => {});

  const exitCode = await runProgram(process.argv.slice(2)).catch(explain);
  await Promise.allSettled(streams.map((stream) => write(stream, "")));
  // An abandoned request must not hold the process past its deadline.
  process.exit(exitCode);
}

/** Says what went wrong, and returns the exit code for it. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof UsageError || error instanceof Halt) {
    tell(`error: ${error.message}`);
    return error instanceof UsageError ? BAD_USAGE : INCOMPLETE;
  }
  tell(`error: ocr failed unexpectedly. ${(error instanceof Error && error.stack) || messageOf(error)}`);
  return INCOMPLETE;
}
