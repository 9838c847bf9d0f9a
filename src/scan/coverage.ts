import type { Change } from "../diff/change.ts";
import type { PreviousCoverage } from "../findings/reconcile.ts";
import type { FileOutcome } from "../result.ts";

/**
 * A scan replaces all that was known of each file that it finished. That includes a file that was read and then
 * excluded, since the search for credentials is all that such a file gets.
 */
export function afterScan(
  previous: PreviousCoverage,
  files: readonly FileOutcome[],
  scanned: readonly Change[],
): PreviousCoverage {
  const finished = new Set(scanned.filter(({ whole }) => whole === "read").map(({ path }) => path));
  for (const { path, outcome, reason } of files) {
    if (outcome === "unfinished" || reason === "draft" || reason === "other_shard") finished.delete(path);
  }
  return {
    ...previous,
    coverage: (finding) => (finished.has(finding.path) ? "scanned" : previous.coverage(finding)),
  };
}
