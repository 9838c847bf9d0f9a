// The output folder. It may lie inside the checkout, where the change decides what is already there.
import { accessSync, constants, lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { FILES, PAGE } from "../audit/own-files.ts";
import { sha256 } from "../base/digest.ts";
import { messageOf, UsageError } from "../base/errors.ts";
import { toJson } from "../base/escape.ts";
import { refuseLinks, replaceFile } from "../base/files.ts";
import type { Review } from "../result/review.ts";
import { folderPage } from "./html/report.ts";
import { type MarkdownOptions, toMarkdown } from "./markdown.ts";
import { type SarifOptions, toSarif } from "./sarif.ts";

/** The absolute path of each file that we wrote. Nothing else in the folder is ours to publish. */
export type Written = Record<Exclude<keyof typeof FILES, "log"> | "page", string> & { log?: string };

/** The reports that one host alone reads, by file name. Each makes a JSON value. */
export type HostReports = Readonly<Record<string, (review: Review) => unknown>>;

/** Creates the folder, or throws a `UsageError`. No symbolic link below `checkout` is followed on the way. */
export function prepareFolder(dir: string, checkout: string = process.cwd(), hostReports: HostReports = {}): void {
  try {
    refuseLinks(dir, checkout);
    mkdirSync(dir, { recursive: true });
    accessSync(dir, constants.W_OK | constants.X_OK);
    for (const name of namesOf(hostReports)) {
      if (lstatSync(join(dir, name), { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${name} is a folder`);
    }
  } catch (error) {
    throw refusal(dir, error);
  }
}

function namesOf(hostReports: HostReports): string[] {
  return [...Object.values(FILES), PAGE, ...Object.keys(hostReports)];
}

function refusal(dir: string, error: unknown): UsageError {
  return new UsageError(`Cannot write reports to ${dir}: ${messageOf(error)}. Set output-dir to another folder.`);
}

/** Writes every report into a prepared folder, beside the log; the manifest comes last and holds the others' digests. */
export function writeFolder(
  dir: string,
  review: Review,
  options: MarkdownOptions & SarifOptions & { record?: boolean /** Of merged shards. */; logs?: readonly Buffer[] },
  hostReports: HostReports = {},
): Written {
  // If this run stops halfway, no report of an earlier one may stand beside its own.
  for (const name of namesOf(hostReports)) if (name !== FILES.log) rmSync(join(dir, name), { force: true });
  const artifacts: Record<string, string> = {};
  const write = (name: string, text: string): string => {
    const path = resolve(dir, name);
    try {
      replaceFile(path, text);
    } catch (error) {
      throw refusal(dir, error);
    }
    artifacts[name] = sha256(text);
    return path;
  };
  for (const [name, report] of Object.entries(hostReports)) write(name, toJson(report(review)));
  const log = resolve(dir, FILES.log);
  // An earlier run's log would pass for the merge's.
  if (options.logs) rmSync(log, { force: true });
  const logged = options.record && lstatSync(log, { throwIfNoEntry: false })?.isFile() && readFileSync(log);
  if (logged) artifacts[FILES.log] = sha256(logged);
  return {
    ...(logged && { log }),
    result: write(FILES.result, toJson(review)),
    sarif: write(FILES.sarif, toJson(toSarif(review, options))),
    summary: write(FILES.summary, toMarkdown(review, options)),
    page: write(PAGE, folderPage(review, options, logged ? [logged] : (options.logs ?? []))),
    manifest: write(FILES.manifest, toJson({ ...review.manifest, artifacts })),
  };
}

/** Puts a log that was recorded elsewhere into a prepared folder. */
export function copyLog(log: string, dir: string): void {
  replaceFile(resolve(dir, FILES.log), readFileSync(log, "utf8"));
}
