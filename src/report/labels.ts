// Wording that the reports share: exclusion reasons, a finding's caveats and a scan's summary.

import { counted } from "../base/format.ts";
import type { Finding } from "../findings/finding.ts";
import type { FileOutcome, ProjectSummary } from "../result/review.ts";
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

interface SummaryText {
  title: string;
  sentences: string[];
  /** The paths are untrusted. */
  hotspots: { path: string; weight: string }[];
}

/** Undefined for the review of a change, and for a scan that reviewed nothing. */
export function describeSummary(summary: ProjectSummary | undefined): SummaryText | undefined {
  if (summary?.score === undefined) return undefined;
  const { score, files, lines_reviewed, by_severity, by_category, hotspots } = summary;
  const rest = files.unfinished > 0 ? `, and not the ${counted(files.unfinished, "file")} left unfinished` : "";
  const counts = [`By severity: ${describeCounts(by_severity)}.`, `By category: ${describeCounts(by_category)}.`];
  return {
    title: `Score: ${score} of 100`,
    sentences: [
      `It covers ${counted(lines_reviewed, "line")} in ${counted(files.reviewed, "file")}${rest}.`,
      ...(summary.findings > 0 ? counts : []),
    ],
    hotspots: hotspots.map(({ path, findings, points }) => ({
      path,
      weight: `${counted(findings, "finding")}, ${counted(points, "point")}`,
    })),
  };
}

function describeCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
    .join(", ");
}
