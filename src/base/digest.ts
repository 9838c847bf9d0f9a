import { createHash } from "node:crypto";

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value, (_, member) => (isRecord(member) ? sortedKeys(member) : member)));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function sortedKeys(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}
