// Reads an output folder's manifest, and checks the other files against it.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "../base/digest.ts";
import { messageOf, UsageError } from "../base/errors.ts";
import { isObject, parseJson, parseJsonc } from "../base/json.ts";
import { MANIFEST_VERSION } from "../result/build.ts";
import type { ReviewInputs as ReadInputs } from "../result/review.ts";
import { differingFields } from "./differences.ts";
import { OUTPUT_FILES } from "./own-files.ts";
import { type Log, readLog } from "./read-log.ts";
import { ReviewInputs } from "./schema.ts";

const HINT = "Give the output folder of a review: what --output-dir wrote, or the unpacked artifact.";

const ManifestHead = z.looseObject({
  schema_version: z.int(),
  artifacts: z.record(z.string().regex(/^[\w-][\w.-]*$/), z.string()),
});

export interface ReadManifest {
  reviewInputs: ReadInputs;
  /** The digests of the folder's other files, by name. */
  artifacts: Record<string, string>;
  /** The manifest without `artifacts`. result.json should hold the same. */
  fields: object;
}

export function readManifest(file: string): ReadManifest {
  const json = readJson(file);
  const version = ManifestHead.pick({ schema_version: true }).safeParse(json).data?.schema_version ?? 0;
  if (version > MANIFEST_VERSION) {
    throw new UsageError(`${file} has schema_version ${version}, and this ocr reads ${MANIFEST_VERSION}. Update ocr.`);
  }
  const [head, reviewInputs] = [ManifestHead.safeParse(json), ReviewInputs.safeParse(json)];
  if (!head.success || !reviewInputs.success) {
    const field = (head.error ?? reviewInputs.error)?.issues[0]?.path.join(".");
    throw new UsageError(`${file} is not a review's manifest${field ? `: ${field} is missing or wrong` : ""}. ${HINT}`);
  }
  const { artifacts, ...fields } = head.data;
  return { reviewInputs: reviewInputs.data, artifacts, fields };
}

function readJson(file: string): unknown {
  try {
    return parseJsonc(readFileSync(file, "utf8"), file, "It may be cut off. Download it again.");
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`Cannot read ${file}: ${messageOf(error)}. ${HINT}`);
  }
}

/** Only these fields are compared with the log, because a front may add to the others after the log has ended. */
const OUTCOME_FIELDS = ["status", "comments", "carried", "dropped", "files"];

/** Checks an output folder's files against its manifest and each other. The log is returned only if it is intact. */
export function checkFolder(dir: string, { artifacts, fields }: ReadManifest): { differences: string[]; log?: Log } {
  const read = (name: string): Buffer | undefined =>
    statSync(join(dir, name), { throwIfNoEntry: false })?.isFile() ? readFileSync(join(dir, name)) : undefined;
  const differences: string[] = [];
  const intact = new Set<string>();

  for (const name of new Set([...Object.keys(artifacts), ...Object.values(OUTPUT_FILES)])) {
    const [listed, content] = [artifacts[name], read(name)];
    if (name === OUTPUT_FILES.manifest || (name === OUTPUT_FILES.log && !listed && !content)) continue;
    if (!listed) differences.push(`${name} is not listed in the manifest.`);
    else if (!content) differences.push(`${name} is missing from the folder.`);
    else if (sha256(content) !== listed) differences.push(`${name} differs from its digest in the manifest.`);
    else intact.add(name);
  }

  const log = intact.has(OUTPUT_FILES.log) ? readLog(join(dir, OUTPUT_FILES.log)) : undefined;
  if (!intact.has(OUTPUT_FILES.result)) return { differences, log };

  const result = objectOf(parseJson(String(read(OUTPUT_FILES.result))));
  const compare = (one: string, other: string, changed: readonly string[]): void => {
    if (changed.length > 0) differences.push(`${one} differs from ${other} in ${changed.join(", ")}.`);
  };
  // Nothing holds the manifest's own digest, but the result has a copy of it.
  compare(
    OUTPUT_FILES.manifest,
    OUTPUT_FILES.result,
    differingFields(fields, objectOf("manifest" in result && result.manifest)),
  );
  const unlogged = log?.end ? differingFields(result, log.end.result) : [];
  compare(
    OUTPUT_FILES.result,
    OUTPUT_FILES.log,
    OUTCOME_FIELDS.filter((field) => unlogged.includes(field)),
  );
  return { differences, log };
}

function objectOf(value: unknown): object {
  return isObject(value) ? value : {};
}
