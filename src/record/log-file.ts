import { appendFileSync, closeSync, mkdirSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../errors.ts";
import { escapeJson } from "../report/terminal.ts";
import type { Warning } from "../result.ts";
import type { Entry } from "./entries.ts";

export const LOG_VERSION = 1;

type Untimed<Each = Entry> = Each extends Entry ? Omit<Each, "ms"> : never;

export interface LogFile {
  /** The line is with the system when this returns, so a killed run loses none. It never throws. */
  append(entry: Untimed): void;
  /** One for each copy that could not be written. A review is worth more than its log, so it goes on. */
  warnings: readonly Warning[];
  close(): void;
}

export interface Copy {
  path: string;
  /** For its owner's eyes only. */
  private?: boolean;
}

/** Starts one log in several places. `elapsedMs` gives each line its time. */
export function openLogFile(copies: readonly Copy[], elapsedMs: () => number): LogFile {
  const descriptors = new Map<string, number>();
  const warnings: Warning[] = [];

  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      descriptors.delete(path);
      const message = `The log ${path} could not be written: ${messageOf(error)}. Mend that, or set record to false.`;
      warnings.push({ type: "log_unwritten", message });
    }
  }

  for (const copy of copies) attempt(copy.path, () => descriptors.set(copy.path, create(copy)));
  return {
    append({ type, ...fields }) {
      const line = `${escapeJson(JSON.stringify({ type, ms: elapsedMs(), ...fields }))}\n`;
      for (const [path, descriptor] of descriptors) attempt(path, () => appendOrRemove(path, descriptor, line));
    },
    warnings,
    close() {
      for (const [path, descriptor] of descriptors) attempt(path, () => closeSync(descriptor));
      descriptors.clear();
    },
  };
}

/** On a full disk the log gives its room back to the reports. */
function appendOrRemove(path: string, descriptor: number, line: string): void {
  try {
    appendFileSync(descriptor, line);
  } catch (error) {
    closeSync(descriptor);
    rmSync(path, { force: true });
    throw error;
  }
}

/** Always a new file: a change may have put a symbolic link in its place. */
function create(copy: Copy): number {
  mkdirSync(dirname(copy.path), { recursive: true, mode: copy.private ? 0o700 : 0o777 });
  rmSync(copy.path, { force: true });
  return openSync(copy.path, "ax", copy.private ? 0o600 : 0o666);
}
