import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { FILES, PAGE } from "../audit/own-files.ts";
import { readLog } from "../audit/read-log.ts";
import { UsageError } from "../base/errors.ts";
import { counted } from "../base/format.ts";
import { folderOf } from "./recorded.ts";
import { print, tell } from "./streams.ts";
import { findRecordings } from "./viewer/recordings.ts";
import { startViewer } from "./viewer/server.ts";

const SESSIONS = ".opencodereview/sessions";

/** Serves until it is interrupted. */
export async function viewerCommand(path: string | undefined, port = "0"): Promise<number> {
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65_535) {
    throw new UsageError(`--port takes a number up to 65535, not "${port}". The address is always 127.0.0.1.`);
  }
  const place = path === undefined ? join(homedir(), SESSIONS) : placeOf(path);
  const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  const { url } = await startViewer(place, Number(port));
  const recordings = findRecordings(place);
  await print(path !== undefined && recordings.length === 1 ? `${url}${recordings[0]?.key}` : url);
  tell(`Showing ${counted(recordings.length, "recording")} from ${place}. Ctrl-C stops.`);
  await stopped;
  return 0;
}

/** A log may have any name, but another file of an output folder stands for the folder. */
function placeOf(path: string): string {
  const folder = folderOf(path);
  if (path !== folder && ![...Object.values(FILES), PAGE].includes(basename(path))) {
    // Says at once what is wrong with a file that is no log.
    readLog(path);
    return resolve(path);
  }
  if (findRecordings(folder).length > 0) return resolve(folder);
  throw new UsageError(
    existsSync(join(folder, FILES.manifest))
      ? `${folder} has no ${FILES.log}, as record was false. Open its ${PAGE} in a browser.`
      : `${folder} holds no log. Give the output folder of a review, or leave it out to see ~/${SESSIONS}.`,
  );
}
