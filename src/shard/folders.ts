// Finds and reads the output folders of shards.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkFolder, readManifest } from "../audit/check-folder.ts";
import { differingFields, partDifferences } from "../audit/differences.ts";
import { OUTPUT_FILES } from "../audit/own-files.ts";
import { toolVersion } from "../base/assets.ts";
import { digestOf } from "../base/digest.ts";
import { UsageError } from "../base/errors.ts";
import { parseShard } from "../options/values.ts";
import type { Review, ReviewInputs } from "../result/review.ts";
import type { ShardResult } from "./result.ts";

const HINT = "Give the output folders of runs with the option shard, or the folder that holds them.";

export interface Shard {
  dir: string;
  index: number;
  count: number;
  reviewInputs: ReviewInputs;
  result: Review;
  /** Unset if it stopped before it had read the change. */
  shardResult?: ShardResult;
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
  // A killed shard leaves a log but no manifest. That counts as a missing shard, not as a usage error.
  if (shards.length > 0 || (existsSync(join(dir, OUTPUT_FILES.log)) && !existsSync(join(dir, OUTPUT_FILES.manifest))))
    return shards;
  throw new UsageError(`${place} holds no shard. ${HINT}`);
}

function isShard(dir: string): boolean {
  const manifest = join(dir, OUTPUT_FILES.manifest);
  return existsSync(manifest) && readManifest(manifest).reviewInputs.inputs.options.shard !== undefined;
}

function readShard(dir: string): Shard {
  const manifest = readManifest(join(dir, OUTPUT_FILES.manifest));
  const { reviewInputs } = manifest;
  if (reviewInputs.tool_version.localeCompare(toolVersion(), "en", { numeric: true }) > 0) {
    throw new UsageError(
      `${dir} was written by ocr ${reviewInputs.tool_version}, and this is ${toolVersion()}. Use one release for all jobs.`,
    );
  }
  const { differences, log } = checkFolder(dir, manifest);
  if (differences.length > 0) {
    throw new UsageError(`The shard in ${dir} is damaged: ${differences[0]} Download or run it again.`);
  }
  const result = JSON.parse(readFileSync(join(dir, OUTPUT_FILES.result), "utf8")) as Review;
  return {
    dir,
    ...parseShard(String(reviewInputs.inputs.options.shard)),
    reviewInputs,
    result,
    shardResult: result.shard?.handover as ShardResult | undefined,
    log: log && readFileSync(join(dir, OUTPUT_FILES.log)),
  };
}

// Checking that the shards belong to the same review.

const DIGESTS = ["source_artifact_sha256", "rule_config_sha256", "runtime_config_sha256"] as const;
const SAME_RUN_HINT = "Run every shard on the same commit, with the same options.";

/** Throws a `UsageError` for a shard that is there twice, or belongs to another review. `shards` are sorted. */
export function checkAgreement(shards: readonly Shard[]): void {
  for (const [at, shard] of shards.entries()) {
    const previous = shards[at - 1];
    if (previous && previous.count !== shard.count) {
      throw new UsageError(`${previous.dir} is one of ${previous.count} shards, and ${shard.dir} of ${shard.count}.`);
    }
    if (previous?.index === shard.index) {
      const name = `${shard.index}/${shard.count}`;
      throw new UsageError(`Shard ${name} is there twice: in ${previous.dir} and ${shard.dir}. Give each once.`);
    }
  }

  const [first, ...others] = shards.filter(({ shardResult }) => shardResult);
  for (const other of others) {
    const difference = first && differenceOf(first, other);
    if (difference)
      throw new UsageError(`${other.dir} is of another review than ${first.dir}: ${difference} ${SAME_RUN_HINT}`);
  }
}

function differenceOf(one: Shard, other: Shard): string | undefined {
  const digests = DIGESTS.filter((name) => one.reviewInputs[name] !== other.reviewInputs[name]);
  const settings = differingFields(settingsOf(one.reviewInputs), settingsOf(other.reviewInputs));
  if (digests.length > 0) {
    const [part] = Object.values(partDifferences(one.reviewInputs, other.reviewInputs)).flat();
    return `${digests.join(", ")} ${digests.length > 1 ? "differ" : "differs"}. ${part ?? `See ${settings.join(", ")}.`}`;
  }
  const decisive = settings.find((name) => ["head commit", "review-id", "skip"].includes(name));
  if (decisive) return `its ${decisive} differs.`;
  return digestOf(one.shardResult?.units) === digestOf(other.shardResult?.units) ? undefined : "its units differ.";
}

/** The shard's settings, under the names that users know, for error messages. */
function settingsOf({ model, head_commit, inputs }: ReviewInputs): object {
  const options = Object.entries(inputs.options)
    .filter(([key]) => key !== "shard")
    .map(([key, value]) => [key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), value]);
  return {
    ...Object.fromEntries(options),
    "llm-model": model,
    "llm-protocol": inputs.protocol,
    "llm-extra-body": inputs.extra_body_sha256,
    "the background, title or description": inputs.purpose_sha256,
    "head commit": head_commit,
    skip: inputs.skip,
  };
}
