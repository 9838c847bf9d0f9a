// Sample values for the tests of reports. Counts and the manifest follow from what is given.
import { createHash } from "node:crypto";

export function sampleFinding(fields = {}) {
  const digest = createHash("sha256").update(JSON.stringify(fields)).digest("hex");
  return {
    id: digest.slice(0, 8),
    fingerprint: `v1:${digest.slice(0, 32)}`,
    path: "src/cart.ts",
    start_line: 3,
    end_line: fields.start_line ?? 3,
    severity: "high",
    category: "bug",
    content: "The loop reads one item past the end of `items`.",
    existing_code: "for (let i = 0; i <= items.length; i++) {",
    verified: true,
    unit: "src/cart.ts",
    rule: "typescript",
    ...fields,
  };
}

export function sampleReview(fields = {}) {
  const { status = "complete", comments = [], files = [{ path: "src/cart.ts", outcome: "reviewed" }] } = fields;
  const reviewed = files.filter((file) => file.outcome === "reviewed").length;
  return {
    schema_version: 1,
    status,
    message: `Reviewed ${reviewed} of ${files.length} files.`,
    session_id: "00000000-0000-4000-8000-000000000000",
    llm: { model: "test-model" },
    comments,
    dropped: [],
    files,
    warnings: [],
    manifest: {
      schema_version: 1,
      tool_version: "1.0.0",
      source_artifact_sha256: "a".repeat(64),
      rule_config_sha256: "b".repeat(64),
      runtime_config_sha256: "c".repeat(64),
      model: "test-model",
      base_commit: "1".repeat(40),
      head_commit: "2".repeat(40),
      status,
      max_tokens_budget: 2_000_000,
      actual_tokens_used: 12_500,
      subtask_count: reviewed,
      comment_count: comments.length,
      timestamp: "2026-01-02T03:04:05.000Z",
      files,
    },
    ...fields,
    summary: {
      files_reviewed: reviewed,
      comments: comments.length,
      total_tokens: 12_500,
      input_tokens: 12_000,
      output_tokens: 500,
      cache_read_tokens: 0,
      cache_write_tokens: 0,
      elapsed_ms: 83_000,
      ...fields.summary,
    },
  };
}

/** A review that ran out of budget before its second file. */
export function partialReview(fields = {}) {
  const files = [
    { path: "src/cart.ts", outcome: "reviewed" },
    { path: "src/tax.ts", outcome: "unfinished", reason: "budget", detail: "The token budget ran out." },
  ];
  return sampleReview({ status: "partial", reason: "budget", files, ...fields });
}
