import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readManifest } from "../audit/check-folder.ts";
import { FILES } from "../audit/own-files.ts";
import { readLog } from "../audit/read-log.ts";
import { UsageError } from "../base/errors.ts";
import { counted } from "../base/format.ts";
import type { Args } from "../options/args.ts";
import { replay } from "../review/replay.ts";
import { openOutput } from "./output.ts";
import { folderOf, listed, withClone } from "./recorded.ts";
import { render } from "./render.ts";
import { tell } from "./streams.ts";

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
