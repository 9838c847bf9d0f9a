import { createHash } from "node:crypto";
import { isObject } from "./json.ts";

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value, (_, member) => (isObject(member) ? sortedKeys(member) : member)));
}

function sortedKeys(record: object): object {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}
