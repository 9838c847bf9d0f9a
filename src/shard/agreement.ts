// Whether shards are parts of one review.
import { UsageError } from "../errors.ts";
import { differingFields, partDifferences } from "../record/differences.ts";
import { digestOf } from "../record/digest.ts";
import type { ReviewInputs } from "../result.ts";
import type { Shard } from "./folders.ts";

const DIGESTS = ["source_artifact_sha256", "rule_config_sha256", "runtime_config_sha256"] as const;
const HINT = "Run every shard on the same commit, with the same options.";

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

  const [first, ...others] = shards.filter(({ handover }) => handover);
  for (const other of others) {
    const difference = first && differenceOf(first, other);
    if (difference) throw new UsageError(`${other.dir} is of another review than ${first.dir}: ${difference} ${HINT}`);
  }
}

function differenceOf(one: Shard, other: Shard): string | undefined {
  const digests = DIGESTS.filter((name) => one.basis[name] !== other.basis[name]);
  const settings = differingFields(settingsOf(one.basis), settingsOf(other.basis));
  if (digests.length > 0) {
    const [part] = Object.values(partDifferences(one.basis, other.basis)).flat();
    return `${digests.join(", ")} ${digests.length > 1 ? "differ" : "differs"}. ${part ?? `See ${settings.join(", ")}.`}`;
  }
  const decisive = settings.find((name) => ["head commit", "review-id", "skip"].includes(name));
  if (decisive) return `its ${decisive} differs.`;
  return digestOf(one.handover?.units) === digestOf(other.handover?.units) ? undefined : "its units differ.";
}

/** By the names that users know. */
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
