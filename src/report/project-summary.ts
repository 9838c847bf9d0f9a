// A scan's summary in words, for the text and Markdown reports.

import { counted } from "../base/format.ts";
import type { ProjectSummary } from "../result/review.ts";

export interface WordedSummary {
  title: string;
  sentences: string[];
  /** The paths are untrusted. */
  hotspots: { path: string; weight: string }[];
}

/** Undefined for the review of a change, and for a scan that reviewed nothing. */
export function wordSummary(summary: ProjectSummary | undefined): WordedSummary | undefined {
  if (summary?.score === undefined) return undefined;
  const { score, files, lines_reviewed, by_severity, by_category, hotspots } = summary;
  const rest = files.unfinished > 0 ? `, and not the ${counted(files.unfinished, "file")} left unfinished` : "";
  const counts = [`By severity: ${listed(by_severity)}.`, `By category: ${listed(by_category)}.`];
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

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
    .join(", ");
}
