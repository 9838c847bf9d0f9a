// What a review rests on: the manifest's three digests, and the parts that let a difference be named.
// docs/audit.md lists what each digest covers; a change to that needs a new version of the manifest.

import { toolVersion } from "../base/assets.ts";
import { digestOf, sha256 } from "../base/digest.ts";
import type { Source, Target } from "../diff/change.ts";
import { parseScope } from "../diff/source.ts";
import type { Git } from "../git/git.ts";
import type { Args } from "../options/args.ts";
import type { InputDetails, ReviewInputs } from "../result/review.ts";
import type { JobInput } from "../review/job.ts";
import { openScope, type Scope } from "../review/plan.ts";
import { pathsOf } from "../select/unit.ts";
import { hiding } from "./own-files.ts";
import { FILE_OPTIONS, storeOptions } from "./stored-options.ts";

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
  "batch",
  "effort",
  "verifier",
  "language",
  "minSeverity",
  "failOn",
  "allowIncomplete",
] as const satisfies (keyof Args)[];

/** Enough to say which part differs. It is the whole digests that prove anything. */
const PART_DIGITS = 16;

/** What a run knows before it reads the repository. */
export type Given = Pick<ReviewInputs, "model"> &
  Pick<InputDetails, "skip" | "protocol" | "extra_body_sha256" | "own_files">;

export interface Opened {
  scope: Scope;
  basis: ReviewInputs;
}

/** Opens the scope, and notes what it was made from. */
export async function openBasis(args: Args, jobInput: JobInput, repository: Git, given: Given): Promise<Opened> {
  const git = hiding(repository, given.own_files);
  const scope = await openScope(args, jobInput, git);
  const { settings } = scope;

  // As any clone would name them.
  const path = parseScope(git.root, args.path);
  const places = FILE_OPTIONS.map((name) => [name, settings.places.get(args[name] ?? "")]);
  const source = sourceOf(scope);
  const basis = reviewInputs({ ...args, path, ...Object.fromEntries(places) }, given, {
    target: pinned(jobInput.target, scope.source),
    trusted_commit: jobInput.trustedCommit,
    purpose_sha256: sha256(scope.purpose),
    home: settings.home,
    source: Object.fromEntries(source.map((change) => [change.path, digestOf(change).slice(0, PART_DIGITS)])),
    rules: ruleParts(scope),
    settings: Object.fromEntries([...settings.texts].map(([place, text]) => [place, sha256(text)])),
  });
  return {
    scope,
    basis: {
      ...basis,
      source_artifact_sha256: digestOf(source),
      rule_config_sha256: digestOf(rulesOf({ ...args, path }, scope)),
      base_commit: scope.source.baseCommit,
      head_commit: scope.source.headCommit,
    },
  };
}

/** Without `read`, that of a run which stopped before it knew the change. */
export function reviewInputs(args: Args, { model, ...given }: Given, read?: Partial<InputDetails>): ReviewInputs {
  const inputs = { ...given, options: storeOptions(args), source: {}, rules: {}, settings: {}, ...read };
  const tool_version = toolVersion();
  return {
    tool_version,
    source_artifact_sha256: digestOf([]),
    rule_config_sha256: digestOf({}),
    runtime_config_sha256: runtimeDigest({ tool_version, model, inputs }),
    model,
    inputs,
  };
}

export function runtimeDigest({
  tool_version,
  model,
  inputs,
}: Pick<ReviewInputs, "tool_version" | "model" | "inputs">): string {
  return digestOf({
    ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, inputs.options[name]])),
    toolVersion: tool_version,
    protocol: inputs.protocol,
    model,
    extraBody: inputs.extra_body_sha256,
    purpose: inputs.purpose_sha256,
  });
}

/** The target with commits for its refs, which may move. */
function pinned(target: Target, { baseCommit, headCommit }: Source): Target {
  if (!headCommit) return target;
  if (target.mode === "range" && baseCommit) return { mode: "range", from: baseCommit, to: headCommit };
  return { mode: target.mode === "scan" ? "scan" : "commit", commit: headCommit };
}

function sourceOf({ source }: Scope): { path: string }[] {
  return source.changes.map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
    path,
    oldPath,
    status,
    kind,
    oldBlob,
    newBlob,
  }));
}

function rulesOf({ exclude, forceInclude, path }: Args, { rules, units, guidelines }: Scope): unknown {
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

/** By a rule's name or a guideline's path. Either may have several texts: with `org-rule`, or cut to fit. */
function ruleParts({ rules, units, guidelines }: Scope): Record<string, string> {
  const texts = new Map<string, Set<string>>();
  const add = (name: string, text: string): void => void texts.set(name, (texts.get(name) ?? new Set()).add(text));
  for (const { name, text } of units.flatMap(pathsOf).map(rules.ruleFor)) add(name, text);
  for (const { path, text } of [...guidelines.values()].flat()) add(path, text);
  return Object.fromEntries([...texts].map(([name, all]) => [name, digestOf([...all].sort()).slice(0, PART_DIGITS)]));
}
