import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "../agent/tools/tool.ts";
import { isObject } from "../args/fields.ts";
import { differingFields } from "./differences.ts";
import { sha256 } from "./digest.ts";
import { FILES } from "./own-files.ts";
import { type Log, readLog } from "./read-log.ts";
import type { ReadManifest } from "./read-manifest.ts";

/** What a review came to. A front may add to the rest of a result after the log has ended. */
const OUTCOME = ["status", "comments", "carried", "dropped", "files"];

/** Checks an output folder's files against its manifest and each other. The log is returned only if it is intact. */
export function checkFolder(dir: string, { artifacts, fields }: ReadManifest): { differences: string[]; log?: Log } {
  const read = (name: string): Buffer | undefined =>
    statSync(join(dir, name), { throwIfNoEntry: false })?.isFile() ? readFileSync(join(dir, name)) : undefined;
  const differences: string[] = [];
  const intact = new Set<string>();

  for (const name of new Set([...Object.keys(artifacts), ...Object.values(FILES)])) {
    const [listed, content] = [artifacts[name], read(name)];
    if (name === FILES.manifest || (name === FILES.log && !listed && !content)) continue;
    if (!listed) differences.push(`${name} is not listed in the manifest.`);
    else if (!content) differences.push(`${name} is missing from the folder.`);
    else if (sha256(content) !== listed) differences.push(`${name} differs from its digest in the manifest.`);
    else intact.add(name);
  }

  const log = intact.has(FILES.log) ? readLog(join(dir, FILES.log)) : undefined;
  if (!intact.has(FILES.result)) return { differences, log };

  const result = objectOf(parseJson(String(read(FILES.result))));
  const compare = (one: string, other: string, changed: readonly string[]): void => {
    if (changed.length > 0) differences.push(`${one} differs from ${other} in ${changed.join(", ")}.`);
  };
  // Nothing holds the manifest's own digest, but the result has a copy of it.
  compare(FILES.manifest, FILES.result, differingFields(fields, objectOf("manifest" in result && result.manifest)));
  const unlogged = log?.end ? differingFields(result, log.end.result) : [];
  compare(
    FILES.result,
    FILES.log,
    OUTCOME.filter((field) => unlogged.includes(field)),
  );
  return { differences, log };
}

function objectOf(value: unknown): object {
  return isObject(value) ? value : {};
}
