import { expect, test } from "vitest";
import { toMarkdown } from "../../src/report/markdown.ts";
import { toText } from "../../src/report/text.ts";
import { projectSummary } from "../../src/result/project-summary.ts";
import { partialReview, sampleFinding, sampleReview } from "../support/review.ts";

function reportsOf(review, limit) {
  const project_summary = projectSummary(review.files, review.comments, [{ path: "src/cart.ts", insertions: 650 }]);
  const scan = { ...review, project_summary };
  return [toText(scan, { colour: false, width: 100 }), toMarkdown(scan, { allowIncomplete: [], limit })];
}

test("both reports give the score, the counts and the hotspots, even when cut", () => {
  const comments = [sampleFinding(), sampleFinding({ severity: "medium", category: "security" })];
  const [text, markdown] = reportsOf(sampleReview({ comments }), 500);
  const facts = ["It covers 650 lines in 1 file.", "By severity: 1 high, 1 medium.", "By category: 1 bug, 1 security."];
  expect(text).toContain(
    `Score: 50 of 100\n  ${facts.join("\n  ")}\n  Hotspots:\n    src/cart.ts  2 findings, 13 points\n`,
  );
  expect(markdown).toContain(
    `### Score: 50 of 100\n\n${facts.join(" ")}\n\nHotspots:\n\n- \`src/cart.ts\`: 2 findings, 13 points\n`,
  );
  expect(markdown).toMatch(/did not fit.*1 of 1 file reviewed/s);
});

test("the score of a partial scan says what it leaves out", () => {
  for (const report of reportsOf(partialReview())) {
    expect(report).toMatch(/Score: 100 of 100\s+It covers 650 lines in 1 file, and not the 1 file left unfinished\./);
    expect(report).not.toContain("Hotspots");
  }
});

test("a scan that reviewed nothing shows no score", () => {
  const files = [{ path: "src/cart.ts", outcome: "unfinished", reason: "provider" }];
  for (const report of reportsOf(sampleReview({ status: "failed", files }))) expect(report).not.toContain("Score");
});

test("a hotspot's path stays text", () => {
  const comments = [sampleFinding({ path: "a\n::error::\u001b[2J`<b>.ts" })];
  const [text, markdown] = reportsOf(sampleReview({ comments }));
  expect(text).toContain("Hotspots:\n    a\\u000a::error::\\u001b[2J`<b>.ts  1 finding");
  expect(markdown).toContain("Hotspots:\n\n- ``a\\u000a::error::\\u001b[2J`<b>.ts``: 1 finding");
});
