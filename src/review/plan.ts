// Everything that code decides before a model is asked: what changed, what is reviewed, by which rules, in what order.

import { lookAhead } from "../context/lookahead.ts";
import type { Source, Target } from "../diff/change.ts";
import { openTree, readFiles } from "../diff/scan.ts";
import { openSource } from "../diff/source.ts";
import type { Git } from "../git/git.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { lazy } from "../git/text-files.ts";
import { commitSnapshot } from "../git/trees.ts";
import { loadOpenFindings, type OpenFindings } from "../history/open-findings.ts";
import type { Args } from "../options/args.ts";
import type { Mode } from "../options/option.ts";
import { createGuidelines, type Guideline } from "../rules/guidelines.ts";
import { loadRules, type Rules } from "../rules/rules.ts";
import { noting, type SettingsFiles, type SettingsRead, settingsFiles } from "../rules/settings-files.ts";
import { createRedactor, type Redactor } from "../secrets/redactor.ts";
import { openCodebase, type RepoView } from "../secrets/repo-view.ts";
import { withRenamedText } from "../select/file-types.ts";
import { type GeneratedFiles, generatedFiles } from "../select/generated.ts";
import { type Filters, isReviewable, ruledOut, type Selected, selectChanges } from "../select/selection.ts";
import { shareOf } from "../select/shards.ts";
import { pathsOf, type Unit } from "../select/unit.ts";
import { planUnits } from "../select/units.ts";
import { createReferences, type References } from "../syntax/references.ts";
import { createWordSearch } from "../syntax/word-search.ts";
import type { Job } from "./job.ts";

const MAX_MESSAGES = 10;

export interface Scope {
  mode: Mode;
  source: Source;
  /** Every changed file, or every file of a scan. */
  selection: Selected[];
  /** Riskiest first. */
  units: Unit[];
  /** Those that this job reviews: all, unless it is a shard. */
  share: Unit[];
  rules: Rules;
  settings: SettingsRead;
  /** By the path of each file under review. */
  guidelines: Map<string, Guideline[]>;
  /** What the change is for, masked: the `background` and the commit messages. */
  purpose: string;
  /** What the options and the host say that it is for, unmasked. */
  background: (string | undefined)[];
  redactor: Redactor;
  repo: RepoView;
  references: References;
  memory: OpenFindings;
  /** Prepares `references` for a unit, and for the units after it. */
  lookAhead(unit: Unit): Promise<void>;
}

/** As much of a scope as it takes to conclude a review. */
export interface Outline extends Pick<Scope, "mode" | "selection" | "units" | "share" | "memory"> {
  rules: Pick<Rules, "warnings"> & { ruleFor(path: string): { name: string } };
}

/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
export async function openScope(args: Args, job: Omit<Job, "ports">, git: Git): Promise<Scope> {
  const { target } = job;
  const trusted = job.trustedCommit === undefined ? undefined : commitSnapshot(git, job.trustedCommit);
  const files = settingsFiles({ root: git.root, cwd: job.cwd, trusted });
  const settings = noting(files, job.home);
  // For a change they are read second: reading it may be what gives a partial clone its credentials.
  const readRules = lazy(() => loadRules(args, settings, job.home));
  const { source, generated } = await openTarget(git, target, args, trusted, readRules);
  const mode = target.mode === "scan" ? "scan" : "review";
  const rules = await readRules();
  const backgroundFile = args.backgroundFile === undefined ? undefined : await settings.named(args.backgroundFile);

  const redactor = createRedactor(source, job.secrets ?? []);
  // To the agents of a scan, no other file has changed.
  const repo = openCodebase(
    mode === "scan" ? [] : source.changes,
    redactor,
    mode === "review" && args.path.length === 0,
  );
  const words = createWordSearch(source.head, (path) => isReviewable(path, generated));
  const references = createReferences(repo, words);
  const changes = await withRenamedText(source.changes, source.head);
  const selection = await selectChanges(changes, filtersOf(rules, args), generated);
  const units = await planUnits(selection, source.head, references, args);
  const share = shareOf(units, args.shard, args.effort);
  const background = [args.background, backgroundFile?.text, job.description].map((text) => text?.trim() || undefined);
  const purpose = [...background, ...source.messages.slice(0, MAX_MESSAGES)];

  return {
    mode,
    source,
    selection,
    units,
    share,
    rules,
    settings: settings.read,
    guidelines: await guidelinesByPath(units, files, rules),
    purpose: await redactor.text([...new Set(purpose.map((text) => text?.trim()))].filter(Boolean).join("\n\n")),
    background,
    redactor,
    repo,
    references,
    memory: await loadOpenFindings(job.earlier?.findings ?? [], units, source.changes, redactor),
    lookAhead: lookAhead(share, references),
  };
}

/** Where no branch is trusted, a change is judged by its base, and a scan by the files themselves. */
async function openTarget(
  git: Git,
  target: Target,
  args: Args,
  trusted: Snapshot | undefined,
  readRules: () => Promise<Rules>,
): Promise<{ source: Source; generated: GeneratedFiles }> {
  if (target.mode !== "scan") {
    const source = await openSource(git, target, args.path);
    return { source, generated: generatedFiles({ ...source, target: trusted ?? source.base }) };
  }
  const filters = filtersOf(await readRules(), args);
  const tree = await openTree(git, target);
  const generated = generatedFiles({ ...tree, target: trusted ?? tree.head });
  const changes = await readFiles(git, tree, args.path, ruledOut(filters, generated));
  return { source: { ...tree, changes }, generated };
}

function filtersOf(rules: Rules, args: Args): Filters {
  return { exclude: [...rules.exclude, ...args.exclude], include: [...rules.include, ...args.forceInclude] };
}

async function guidelinesByPath(
  units: readonly Unit[],
  files: SettingsFiles,
  { warnings }: Rules,
): Promise<Map<string, Guideline[]>> {
  const guidelinesFor = createGuidelines(files, (message) => warnings.push({ type: "guideline", message }));
  const entries = units.map(pathsOf).map(async (paths) => {
    const guidelines = await guidelinesFor(paths);
    return paths.map((path) => [path, guidelines] as const);
  });
  return new Map((await Promise.all(entries)).flat());
}
