// Where a report goes: stdout, or the file that `--output` names.
import { accessSync, constants, lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UsageError } from "../base/errors.ts";
import { replaceFile } from "../base/files.ts";
import type { TextOptions } from "../report/terminal.ts";
import { lookOf, write } from "./streams.ts";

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
