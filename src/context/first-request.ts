// The first request of a unit's agent. In order: the instructions; the purpose, guidelines and rules; the change in its
// surroundings; related code; the other changed files; previous findings; and the assignment.

import type { Change } from "../diff/change.ts";
import type { OpenFinding, OpenFindings } from "../history/open-findings.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import type { Args } from "../options/args.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { allowanceFor } from "../select/effort.ts";
import type { ReviewPlan } from "../select/plan.ts";
import type { Unit } from "../select/unit.ts";
import { diffTokens, isDeletion, pathsOf } from "../select/unit.ts";
import { TASK_SHARE } from "../select/windows.ts";
import { syntaxOf } from "../syntax/file.ts";
import { element, paragraphs, prompt, prose } from "./prompts.ts";
import { relatedCode } from "./related.ts";
import type { Shown } from "./shown.ts";
import { otherChanges, staleLockfile } from "./siblings.ts";
import { surroundings } from "./surroundings.ts";
import { viewChange } from "./view.ts";

/** The instructions and the tool definitions. */
const FIXED_TOKENS = 1_600;
/** The purpose takes at most this share of the context window, and the guidelines twice that. */
const PROSE_SHARE = 0.03;
const MAX_PREVIOUS_FINDINGS = 20;
const MAX_PREVIOUS_TOKENS = 150;

/** What every task of a review works from. All its text is masked. */
export interface Workspace {
  args: Args;
  repo: RepoView;
  plan: ReviewPlan;
  previous: OpenFindings;
}

/** The parts of the request that differ on every push. */
export interface UnitHints {
  purpose: string;
  previous: OpenFinding[];
}

interface Setting extends UnitHints {
  contextWindow: number;
  shown: Shown;
}

export interface FirstRequest {
  system: string;
  /** The opening that other units have too, which providers can cache. */
  shared: string;
  task: string;
}

export async function firstRequest(unit: Unit, workspace: Workspace, setting: Setting): Promise<FirstRequest> {
  const { args, repo, plan } = workspace;
  const { purpose, previous, contextWindow, shown } = setting;
  const { changes } = unit;
  const maxProse = Math.floor(contextWindow * PROSE_SHARE);
  const shared = paragraphs(prose("purpose", clip(purpose, maxProse)), await viewRules(unit, plan, 2 * maxProse));
  const closing = paragraphs(
    prose("also_changed", otherChanges(unit, repo.changes)),
    ...(await Promise.all(changes.map((change) => staleLockfile(change, repo)))),
    ...changes.map(renameNote),
    viewPrevious(previous),
    assignment(unit, repo.mode),
  );

  const { surroundingTokens, relatedTokens } = allowanceFor(unit, args.effort);
  let room = contextWindow * TASK_SHARE - FIXED_TOKENS - estimateTokens(shared + closing) - diffTokens(changes);
  let surroundingRoom = unit.window ? 0 : Math.min(room / 2, surroundingTokens);
  const views: string[] = [];
  for (const [index, change] of changes.entries()) {
    const lines = (await repo.head.read(change.path)) ?? [];
    const syntax = await syntaxOf(change.path, repo.head);
    const { numbers, tokens } = surroundings(change, lines, syntax, surroundingRoom / (changes.length - index));
    views.push(viewChange(change, lines, numbers));
    shown.addDiff(change);
    shown.add(change.path, numbers);
    surroundingRoom -= tokens;
    room -= tokens;
  }
  const relatedRoom = Math.min(room, relatedTokens);
  const related =
    relatedRoom > 0 ? await relatedCode(changes, repo, await plan.referencesFor(unit), shown, relatedRoom) : "";
  shown.pin();

  const system = prompt(repo.mode, { language: args.language });
  return { system, shared, task: paragraphs(...views, element("related", related), closing) };
}

/** Guidelines, then rules: from what most units share to what few do. */
async function viewRules(unit: Unit, plan: ReviewPlan, guidelineTokens: number): Promise<string> {
  const paths = pathsOf(unit);
  const guidelines = await plan.guidelinesFor(paths);
  const rules = await Promise.all(paths.map(plan.ruleFor));
  return paragraphs(
    ...guidelines.map(({ path, text }) =>
      prose("guidelines", clip(text, Math.floor(guidelineTokens / guidelines.length)), { path }),
    ),
    ...[...new Set(rules.flatMap(({ parts }) => parts))].map((part) => {
      const subjects = paths.filter((_, at) => rules[at]?.parts.includes(part));
      return prose("rule", part, { for: subjects.length < paths.length ? subjects.join(", ") : undefined });
    }),
  );
}

/** Those whose lines changed come first, because they stay open only if the agent reports them again. */
function viewPrevious(previous: readonly OpenFinding[]): string {
  const elements = [...previous.filter(({ changed }) => changed), ...previous.filter(({ changed }) => !changed)]
    .slice(0, MAX_PREVIOUS_FINDINGS)
    .map(({ path, start_line, severity, category, content }) =>
      prose("earlier_finding", clip(content, MAX_PREVIOUS_TOKENS), {
        path,
        line: start_line || undefined,
        severity,
        category,
      }),
    );
  return elements.length > 0 ? paragraphs(elements.join("\n"), prompt("earlier")) : "";
}

function renameNote({ status, insertions, deletions, path }: Change): string {
  if (status !== "renamed" || insertions + deletions > 0) return "";
  return `${path} was only renamed. Report what stops or starts to take effect under the new name.`;
}

function assignment(unit: Unit, mode: RepoView["mode"]): string {
  const { changes, window } = unit;
  if (isDeletion(unit)) return prompt("deleted");
  const [whole, review] = mode === "scan" ? ["file", "Review"] : ["change", "Review the change to"];
  if (window)
    return `Review this part of the ${whole}: ${window.index} of ${window.count}. Other reviewers have the rest.`;
  return changes.length > 1
    ? `${review} each of these ${changes.length} files. Give every comment its path.`
    : `${review} this file.`;
}
