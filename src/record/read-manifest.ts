import { readFileSync } from "node:fs";
import { z } from "zod";
import { parseJsonc } from "../args/jsonc.ts";
import { messageOf, UsageError } from "../errors.ts";
import type { ReviewInputs as ReadInputs } from "../result.ts";
import { ReviewInputs } from "./basis-schema.ts";
import { MANIFEST_VERSION } from "./manifest.ts";

const HINT = "Give the output folder of a review: what --output-dir wrote, or the unpacked artifact.";

const Outline = z.looseObject({
  schema_version: z.int(),
  artifacts: z.record(z.string().regex(/^[\w-][\w.-]*$/), z.string()),
});

export interface ReadManifest {
  basis: ReadInputs;
  /** The digests of the folder's other files, by name. */
  artifacts: Record<string, string>;
  /** All else, as result.json should have it too. */
  fields: object;
}

export function readManifest(file: string): ReadManifest {
  const json = readJson(file);
  const version = Outline.pick({ schema_version: true }).safeParse(json).data?.schema_version ?? 0;
  if (version > MANIFEST_VERSION) {
    throw new UsageError(`${file} has schema_version ${version}, and this ocr reads ${MANIFEST_VERSION}. Update ocr.`);
  }
  const [outline, basis] = [Outline.safeParse(json), ReviewInputs.safeParse(json)];
  if (!outline.success || !basis.success) {
    const field = (outline.error ?? basis.error)?.issues[0]?.path.join(".");
    throw new UsageError(`${file} is not a review's manifest${field ? `: ${field} is missing or wrong` : ""}. ${HINT}`);
  }
  const { artifacts, ...fields } = outline.data;
  return { basis: basis.data, artifacts, fields };
}

function readJson(file: string): unknown {
  try {
    return parseJsonc(readFileSync(file, "utf8"), file, "It may be cut off. Download it again.");
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`Cannot read ${file}: ${messageOf(error)}. ${HINT}`);
  }
}
