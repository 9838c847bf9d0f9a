import { expect, test } from "vitest";
import { projectSummary } from "../../src/result/project-summary.ts";
import { sampleFinding } from "../support/review.ts";

const summaryOf = (lines, findings, outcome = "reviewed") =>
  projectSummary([{ path: "a.ts", outcome }], findings.map(sampleFinding), [{ path: "a.ts", insertions: lines }]);
const some = (count, severity) => Array(count).fill({ severity });

test.each([
  [10_000, [], 100],
  [10_000, [...some(5, "high"), ...some(10, "medium")], 71],
  [500, some(1, "high"), 50],
  [1, some(9, "critical"), 0],
  [1_000_000, some(1, "low"), 99],
  [1_000_000, some(1, "high"), 89],
  [1_000_000, some(1, "critical"), 49],
])("the score of %i lines, case %#", (lines, findings, score) => {
  expect(summaryOf(lines, findings).score).toBe(score);
});

test("a scan that reviewed nothing has no score", () => {
  expect(summaryOf(100, [], "unfinished")).toMatchObject({ score: undefined, lines_reviewed: 0 });
});

test("findings are counted and hotspots ranked by points, without the dismissed", () => {
  const summary = summaryOf(100, [
    ...some(3, "medium"),
    { path: "z.ts", severity: "high", category: "security" },
    { path: "b.ts", severity: "high" },
    { path: "c.ts", severity: "critical", dismissed: { by: "maintainer", reason: "Meant.", source: "alert" } },
  ]);
  expect(summary).toMatchObject({
    findings: 5,
    by_severity: { critical: 0, high: 2, medium: 3, low: 0 },
    by_category: { bug: 4, security: 1, performance: 0 },
    hotspots: [
      { path: "b.ts", findings: 1, points: 10 },
      { path: "z.ts", findings: 1, points: 10 },
      { path: "src/cart.ts", findings: 3, points: 9 },
    ],
  });
});

test("there are at most ten hotspots", () => {
  const findings = Array.from({ length: 11 }, (_, n) => ({ path: `${n}.ts` }));
  expect(summaryOf(100, findings).hotspots).toHaveLength(10);
});
