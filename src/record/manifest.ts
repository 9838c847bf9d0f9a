// The manifest's three digests. docs/outputs.md lists what each covers; a change to that needs a new version.
import type { Args } from "../args/args.ts";
import { toolVersion } from "../assets.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Manifest, Review } from "../result.ts";
import type { Scope } from "../scope.ts";
import { pathsOf } from "../select/unit.ts";
import { digestOf } from "./digest.ts";

export const MANIFEST_VERSION = 1;

/** The options that shape a review's findings or its gate. None is secret, and none names a place on this machine. */
const RUNTIME_OPTIONS = [
  "tokenBudget",
  "timeBudget",
  "agentTimeout",
  "concurrency",
  "contextWindow",
  "maxOutputTokens",
  "maxRounds",
  "grouping",
  "effort",
  "verifier",
  "language",
  "minSeverity",
  "failOn",
  "allowIncomplete",
] as const satisfies (keyof Args)[];

interface Inputs {
  args: Args;
  endpoint?: Endpoint;
  scope?: Scope;
}

export function manifestOf(review: Omit<Review, "manifest">, { args, endpoint, scope }: Inputs): Manifest {
  return {
    schema_version: MANIFEST_VERSION,
    tool_version: toolVersion(),
    source_artifact_sha256: digestOf(sourceOf(scope)),
    rule_config_sha256: digestOf(rulesOf(args, scope)),
    runtime_config_sha256: digestOf(runtimeOf(args, endpoint, scope)),
    model: review.llm.model,
    base_commit: scope?.source.baseCommit,
    head_commit: scope?.source.headCommit,
    status: review.status,
    max_tokens_budget: args.tokenBudget,
    actual_tokens_used: review.summary.total_tokens,
    subtask_count: scope?.units.length ?? 0,
    comment_count: review.comments.length,
    timestamp: new Date().toISOString(),
    files: review.files,
  };
}

function sourceOf(scope?: Scope): unknown {
  return (scope?.source.changes ?? []).map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
    path,
    oldPath,
    status,
    kind,
    oldBlob,
    newBlob,
  }));
}

function rulesOf({ exclude, forceInclude, path }: Args, scope?: Scope): unknown {
  if (!scope) return {};
  const { rules, units, guidelines } = scope;
  const applied = units.flatMap(pathsOf).map((file) => [file, rules.ruleFor(file)] as const);
  return {
    path,
    exclude: [...rules.exclude, ...exclude],
    include: [...rules.include, ...forceInclude],
    rules: Object.fromEntries(applied.map(([file, { name }]) => [file, name])),
    texts: [...new Set(applied.map(([, { text }]) => text))].sort(),
    guidelines: [
      ...new Set([...guidelines.values()].flat().map((guideline) => `${guideline.path}\n${guideline.text}`)),
    ].sort(),
  };
}

function runtimeOf(args: Args, endpoint?: Endpoint, scope?: Scope): unknown {
  return {
    ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, args[name]])),
    toolVersion: toolVersion(),
    protocol: endpoint?.protocol,
    model: endpoint?.model,
    extraBody: endpoint?.extraBody,
    purpose: scope?.purpose,
  };
}
