// A `ReviewInputs` as it is read back, from a manifest or a log that anyone may have written.
import { z } from "zod";
import type { Target } from "../diff/change.ts";
import type { ReviewInputs as Written } from "../result.ts";

const digests = z.record(z.string(), z.string());
const commit = z.string().regex(/^[0-9a-f]{40,64}$/);

const target: z.ZodType<Target> = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("range"), from: z.string(), to: z.string() }),
  z.object({ mode: z.literal("commit"), commit: z.string() }),
  z.object({ mode: z.literal("workspace") }),
  z.object({ mode: z.literal("scan"), commit: z.string().optional() }),
]);

export const ReviewInputs: z.ZodType<Written> = z.object({
  tool_version: z.string(),
  source_artifact_sha256: z.string(),
  rule_config_sha256: z.string(),
  runtime_config_sha256: z.string(),
  model: z.string(),
  base_commit: commit.optional(),
  head_commit: commit.optional(),
  inputs: z.object({
    target: target.optional(),
    trusted_commit: commit.optional(),
    skip: z.enum(["draft", "no-credentials"]).optional(),
    protocol: z.string().optional(),
    extra_body_sha256: z.string().optional(),
    purpose_sha256: z.string().optional(),
    options: z.record(z.string(), z.unknown()),
    home: z.string().optional(),
    own_files: z.array(z.string()),
    source: digests,
    rules: digests,
    settings: digests,
  }),
});
