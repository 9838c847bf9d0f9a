// Finds and reads the output folders of shards.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { toolVersion } from "../assets.ts";
import { UsageError } from "../errors.ts";
import { checkFolder } from "../record/check-folder.ts";
import { FILES } from "../record/own-files.ts";
import { readManifest } from "../record/read-manifest.ts";
import type { Review, ReviewInputs } from "../result.ts";
import type { ShardResult } from "./handover.ts";
import { parseShard } from "./name.ts";

const HINT = "Give the output folders of runs with the option shard, or the folder that holds them.";

export interface Shard {
  dir: string;
  index: number;
  count: number;
  basis: ReviewInputs;
  result: Review;
  /** Unset if it stopped before it had read the change. */
  handover?: ShardResult;
  log?: Buffer;
}

/** Each of `places` is a shard's folder, or holds some. In the order of their numbers. */
export function readShards(places: readonly string[]): Shard[] {
  return places
    .flatMap(foldersAt)
    .map(readShard)
    .sort((a, b) => a.index - b.index);
}

function foldersAt(place: string): string[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${place} does not exist. If every shard failed, their logs say why. ${HINT}`);
  if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(place)) {
    throw new UsageError(`${place} is an archive. Unpack it, and give the folder.`);
  }
  const dir = stats.isDirectory() ? place : dirname(place);
  if (isShard(dir)) return [dir];
  const inside = readdirSync(dir).map((name) => join(dir, name));
  const shards = inside.filter(isShard);
  // A shard that was killed leaves its log and no manifest. It is missing, which is no mistake in the command.
  if (shards.length > 0 || (existsSync(join(dir, FILES.log)) && !existsSync(join(dir, FILES.manifest)))) return shards;
  throw new UsageError(`${place} holds no shard. ${HINT}`);
}

function isShard(dir: string): boolean {
  const manifest = join(dir, FILES.manifest);
  return existsSync(manifest) && readManifest(manifest).basis.inputs.options.shard !== undefined;
}

function readShard(dir: string): Shard {
  const manifest = readManifest(join(dir, FILES.manifest));
  const { basis } = manifest;
  if (basis.tool_version !== toolVersion()) {
    throw new UsageError(
      `${dir} was written by ocr ${basis.tool_version}, and this is ${toolVersion()}. Use one release for all jobs.`,
    );
  }
  const { differences, log } = checkFolder(dir, manifest);
  if (differences.length > 0) {
    throw new UsageError(`The shard in ${dir} is damaged: ${differences[0]} Download or run it again.`);
  }
  const result = JSON.parse(readFileSync(join(dir, FILES.result), "utf8")) as Review;
  return {
    dir,
    ...parseShard(String(basis.inputs.options.shard)),
    basis,
    result,
    handover: result.shard?.handover as ShardResult | undefined,
    log: log && readFileSync(join(dir, FILES.log)),
  };
}
