// Why files were left out, in words. The JSON has the reasons' codes.

import type { Finding } from "../findings/finding.ts";
import type { FileOutcome } from "../result/review.ts";
import type { ExclusionReason } from "../select/selection.ts";

const REASONS: Record<ExclusionReason | "draft", string> = {
  secret_path: "A file for credentials, which no model is shown",
  deleted: "Deleted, and not a file that is reviewed",
  submodule: "A submodule",
  symlink: "A symbolic link",
  no_content: "Empty, or only renamed or given another mode",
  binary: "Binary",
  lfs: "Stored in Git LFS",
  user_exclude: "Matched by an exclude pattern",
  unsupported_ext: "Prose or data",
  default_path: "Generated or vendored",
  other_shard: "Reviewed by another shard",
  draft: "The change is a draft",
};

export function describeExclusion({ reason = "excluded", detail }: Pick<FileOutcome, "reason" | "detail">): string {
  const words = Object.hasOwn(REASONS, reason) ? REASONS[reason as keyof typeof REASONS] : reason;
  if (!detail) return words;
  return reason === "deleted" ? `Deleted. ${detail}` : detail;
}

/** The paths of the excluded files, by the reason in words. */
export function exclusionGroups(files: readonly FileOutcome[]): [reason: string, paths: string[]][] {
  const excluded = files.filter(({ outcome }) => outcome === "excluded");
  return pathsBy(excluded, describeExclusion);
}

/** The largest group first. */
export function pathsBy(files: readonly FileOutcome[], keyOf: (file: FileOutcome) => string): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const paths = groups.get(keyOf(file)) ?? [];
    paths.push(file.path);
    groups.set(keyOf(file), paths);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

const EARLIER = { standing: "from an earlier review", outdated: "from an earlier review, lines changed since" };

/** What a reader should know before trusting a finding, a few words each. */
export function caveatsOf({ verified, earlier }: Finding): string[] {
  if (earlier === "standing" || earlier === "outdated") return [EARLIER[earlier]];
  return verified ? [] : ["unverified"];
}
