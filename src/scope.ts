// Everything that code decides before a model is asked: what changed, what is reviewed, by which rules, in what order.

import type { Names } from "./agent/context/change-names.ts";
import { namesAhead } from "./agent/context/lookahead.ts";
import type { Args } from "./args/args.ts";
import { type Codebase, openCodebase } from "./code/codebase.ts";
import { createReferences, type References } from "./code/references.ts";
import type { Source } from "./diff/change.ts";
import { openSource } from "./diff/source.ts";
import { type Memory, recall } from "./findings/recall.ts";
import { commitSnapshot } from "./git/commit-snapshot.ts";
import type { Git } from "./git/git.ts";
import type { Job } from "./job.ts";
import { createGuidelines, type Guideline } from "./rules/guidelines.ts";
import { loadRules, type Rules } from "./rules/rules.ts";
import { type SettingsFiles, settingsFiles } from "./rules/settings-files.ts";
import { createShield, type Shield } from "./secrets/shield.ts";
import { rescueReferenced } from "./select/deleted.ts";
import { isReviewable, type Selected, select } from "./select/selection.ts";
import { pathsOf, type Unit } from "./select/unit.ts";
import { planUnits } from "./select/units.ts";

const MOST_MESSAGES = 10;

export interface Scope {
  source: Source;
  /** Every changed file. */
  selection: Selected[];
  /** Riskiest first. */
  units: Unit[];
  rules: Rules;
  /** By the path of each file under review. */
  guidelines: Map<string, Guideline[]>;
  /** What the change is for, masked. */
  purpose: string;
  shield: Shield;
  codebase: Codebase;
  references: References;
  memory: Memory;
  namesOf(unit: Unit): Promise<Names[]>;
}

/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
export async function openScope(args: Args, job: Omit<Job, "ports">, git: Git): Promise<Scope> {
  const source = await openSource(git, job.target, args.path);
  const trusted = job.trustedCommit === undefined ? undefined : commitSnapshot(git, job.trustedCommit);
  const files = settingsFiles({ root: git.root, cwd: job.cwd, trusted });
  const rules = await loadRules(args, files, job.home);
  const backgroundFile = args.backgroundFile === undefined ? undefined : await files.named(args.backgroundFile);

  const shield = createShield(source, job.secrets ?? []);
  const references = createReferences(source.head, isReviewable);
  const filters = { exclude: [...rules.exclude, ...args.exclude], include: [...rules.include, ...args.forceInclude] };
  const selection = await rescueReferenced(select(source.changes, filters), filters, source.head, references);
  const units = await planUnits(selection, source.head, args);
  const purpose = [args.background, backgroundFile?.text, job.description, ...source.messages.slice(0, MOST_MESSAGES)];

  return {
    source,
    selection,
    units,
    rules,
    guidelines: await guidelinesByPath(units, files),
    purpose: await shield.text([...new Set(purpose.map((text) => text?.trim()))].filter(Boolean).join("\n\n")),
    shield,
    codebase: openCodebase(source.changes, shield, args.path.length === 0),
    references,
    memory: await recall(job.earlier?.findings ?? [], units, source.changes, shield),
    namesOf: namesAhead(units, source.head, references),
  };
}

async function guidelinesByPath(units: readonly Unit[], files: SettingsFiles): Promise<Map<string, Guideline[]>> {
  const guidelinesFor = createGuidelines(files);
  const entries = units.map(pathsOf).map(async (paths) => {
    const guidelines = await guidelinesFor(paths);
    return paths.map((path) => [path, guidelines] as const);
  });
  return new Map((await Promise.all(entries)).flat());
}
