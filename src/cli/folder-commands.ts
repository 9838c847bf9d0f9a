import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readManifest } from "../audit/check-folder.ts";
import { FILES } from "../audit/own-files.ts";
import { readLog } from "../audit/read-log.ts";
import { UsageError } from "../base/errors.ts";
import { counted } from "../base/format.ts";
import type { Args } from "../options/args.ts";
import { replay } from "../review/replay.ts";
import { verify } from "../review/verify-folder.ts";
import { openMerge } from "../shard/merge.ts";
import { openDelivery, openOutput, render } from "./output.ts";
import { folderOf, listed, withClone } from "./repository.ts";
import { print, tell } from "./streams.ts";

/** 0 for the recorded result, 1 if anything differs, 3 for a log that is not whole. */
export async function replayCommand(path: string, args: Args): Promise<number> {
  const folder = folderOf(path);
  const log = readLog(logAt(path, folder));
  const output = openOutput(args.output);
  for (const damage of log.damage) tell(`warning: ${damage}`);

  const replayed = await withClone(args, log.start.basis, folder, (clone) => replay(log, clone));
  await output.deliver(await render(replayed.review, { ...replayed.args, format: args.format }, output.look));

  const { differences, remarks } = replayed;
  for (const remark of remarks) tell(remark);
  if (differences.length > 0) {
    tell(
      [
        `The replay differs from the recording in ${counted(differences.length, "place")}:`,
        ...listed(differences),
      ].join("\n"),
    );
  } else if (log.damage.length === 0) {
    tell("Replayed with no model: the same findings and outcomes as in the recording.");
  }
  if (log.damage.length === 0) return differences.length > 0 ? 1 : 0;
  tell("The log is not whole, so this shows only what is readable of it.");
  return 3;
}

/** A log may have any name, but another file of an output folder stands for the folder. */
function logAt(path: string, folder: string): string {
  if (path !== folder && !Object.values(FILES).includes(basename(path))) return path;
  const file = join(folder, FILES.log);
  if (existsSync(file)) return file;
  const manifest = join(folder, FILES.manifest);
  if (existsSync(manifest) && "shards" in readManifest(manifest).fields) {
    throw new UsageError(
      `${folder} is a merge, which asked no model. Replay each shard's folder, and run ocr merge on them.`,
    );
  }
  throw new UsageError(
    existsSync(manifest)
      ? `${folder} has no ${FILES.log}. A review with record set to false cannot be replayed.`
      : `${folder} has no ${FILES.log}. Give the output folder of a review, or a file from ~/.opencodereview/sessions.`,
  );
}

/** 0 if all agrees, else 1. */
export async function verifyCommand(path: string, args: Args, commitsOnly: boolean): Promise<number> {
  const folder = folderOf(path);
  const manifest = readManifest(join(folder, FILES.manifest));
  const { differences, remarks } = await withClone(args, manifest.basis, folder, (clone) =>
    verify(folder, manifest, clone, !commitsOnly),
  );
  if (differences.length > 0) {
    await print(`Not verified: ${counted(differences.length, "difference")}.`, ...listed(differences), ...remarks);
    return 1;
  }

  const { head_commit, inputs } = manifest.basis;
  const source = counted(Object.keys(inputs.source).length, "source file");
  const where = head_commit ? `at ${head_commit.slice(0, 12)}` : "on disk";
  const reports = counted(Object.keys(manifest.artifacts).length, "file");
  await print(`Verified: ${source} ${where}, the rules, the configuration and ${reports} of the folder.`, ...remarks);
  return 0;
}

export async function mergeCommand(places: readonly string[], args: Args): Promise<number> {
  const merge = openMerge(places, args, args.outputDir);
  const deliver = await openDelivery(merge.args, merge.logs);
  return deliver(merge.review());
}
