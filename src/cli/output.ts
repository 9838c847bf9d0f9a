// Where a finished review goes: its folder, its report and the exit code.

import { accessSync, constants, lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UsageError } from "../base/errors.ts";
import { escapeLog, toJson } from "../base/escape.ts";
import { replaceFile } from "../base/files.ts";
import type { Args } from "../options/args.ts";
import type { TextOptions } from "../report/terminal.ts";
import { gate } from "../result/gate.ts";
import type { Review } from "../result/review.ts";
import { lookOf, tell, write } from "./streams.ts";

/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
export async function openDelivery(args: Args, logs?: readonly Buffer[]): Promise<(review: Review) => Promise<number>> {
  const output = openOutput(args.output);
  const dir = args.outputDir;
  const folders = dir ? await import("../report/folder.ts") : undefined;
  if (dir) folders?.prepareFolder(dir, process.cwd(), {}, [args.backgroundFile]);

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

/** The report that `--format` names. */
export async function render(review: Review, args: Args, look: TextOptions): Promise<string> {
  switch (args.format) {
    case "text":
      return (await import("../report/text.ts")).toText(review, look);
    case "json":
      return toJson(review);
    case "sarif":
      return toJson((await import("../report/sarif.ts")).toSarif(review, args));
    case "markdown":
      return escapeLog((await import("../report/markdown.ts")).toMarkdown(review, args));
  }
}

// Where a report goes: stdout, or the file that `--output` names.

export interface Output {
  look: TextOptions;
  deliver(report: string): Promise<void>;
}

/** Refuses a file that cannot be written, but leaves an earlier report alone until there is a new one. */
export function openOutput(file: string | undefined): Output {
  if (file === undefined || file === "-") {
    const refuse = (error: unknown): never => {
      throw new UsageError(`Cannot write the report to stdout: ${messageOf(error)}. Send it elsewhere.`);
    };
    return { look: lookOf(process.stdout), deliver: (report) => write(process.stdout, report).catch(refuse) };
  }

  const refusal = (error: unknown): UsageError =>
    new UsageError(`Cannot write the report to ${file}: ${messageOf(error)}. Set --output to another file.`);
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(file)) throw new Error("it is a folder, which --output-dir takes");
    mkdirSync(dirname(file), { recursive: true });
    if (existing) accessSync(file, constants.W_OK);
    if (isPlain(file)) accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw refusal(error);
  }

  return {
    look: lookOf(),
    async deliver(report) {
      try {
        (isPlain(file) ? replaceFile : writeFileSync)(file, report);
      } catch (error) {
        // The review is paid for by now.
        await write(process.stdout, report);
        throw refusal(error);
      }
    },
  };
}

/** Such a file is replaced whole. A device, a pipe or the user's own link is written through. */
function isPlain(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
}
