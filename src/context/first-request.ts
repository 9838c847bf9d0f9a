import type { Change } from "../diff/change.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import type { Scope } from "../review/plan.ts";
import { allowanceFor, type Effort } from "../select/effort.ts";
import { diffTokens, isDeletion, pathsOf, type Unit } from "../select/unit.ts";
import { TASK_SHARE } from "../select/windows.ts";
import { syntaxOf } from "../syntax/file.ts";
import { describePrevious } from "./previous.ts";
import { element, paragraphs, prompt, prose } from "./prompts.ts";
import { relatedCode } from "./related.ts";
import type { Shown } from "./shown.ts";
import { otherChanges, staleLockfile } from "./siblings.ts";
import { surroundings } from "./surroundings.ts";
import { viewChange } from "./view.ts";

/** The instructions and the tool definitions. */
const FIXED_TOKENS = 1_600;
/** Purpose, guidelines and plan each take at most this share of the context window. */
const PROSE_SHARE = 0.03;

export interface Briefing {
  unit: Unit;
  /** The unit's changes, masked. */
  changes: readonly Change[];
  plan: string;
  effort: Effort;
  contextWindow: number;
}

/** The first message of the main loop. `shared` is the part that other units open with too. */
export async function writeTask(
  briefing: Briefing,
  scope: Scope,
  shown: Shown,
): Promise<{ shared: string; task: string }> {
  const { unit, changes, effort, contextWindow } = briefing;
  const { repo } = scope;
  const shared = await writeBackground(unit, scope, Math.floor(contextWindow * PROSE_SHARE));
  const notes = await Promise.all(changes.map((change) => staleLockfile(change, repo)));
  const plan = prose("plan", clip(briefing.plan, Math.floor(contextWindow * PROSE_SHARE)));
  const closing = paragraphs(
    prose("also_changed", otherChanges(unit, repo.changes)),
    plan,
    ...notes,
    ...changes.map(renameNote),
    describePrevious(scope.memory.on(unit)),
    scope.mode === "scan" ? scanAssignment(unit) : assignment(unit),
  );

  const { surroundingTokens, relatedTokens } = allowanceFor(unit, effort);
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

  const related = await writeRelated(briefing, scope, shown, Math.min(room, relatedTokens));
  shown.pin();
  return { shared, task: paragraphs(...views, related, closing) };
}

async function writeRelated({ unit }: Briefing, scope: Scope, shown: Shown, room: number): Promise<string> {
  if (room <= 0) return "";
  await scope.lookAhead(unit);
  return element("related", await relatedCode(unit.changes, scope.repo, scope.references, shown, room));
}

function renameNote({ status, insertions, deletions, path }: Change): string {
  if (status !== "renamed" || insertions + deletions > 0) return "";
  return `${path} was only renamed. Report what stops or starts to take effect under the new name.`;
}

function scanAssignment({ changes, window }: Unit): string {
  if (window) return `Review this part of the file: ${window.index} of ${window.count}. Other reviewers have the rest.`;
  return changes.length > 1
    ? `Review each of these ${changes.length} files. Give every comment its path.`
    : "Review this file.";
}

function assignment(unit: Unit): string {
  const { changes, window } = unit;
  if (isDeletion(unit)) return prompt("deleted");
  if (window)
    return `Review this part of the change: ${window.index} of ${window.count}. Other reviewers have the rest.`;
  return changes.length > 1
    ? `Review the change to each of these ${changes.length} files. Give every comment its path.`
    : "Review the change to this file.";
}

/** Purpose, guidelines and rules, ordered from what all units share to what few do. `most` bounds each, in tokens. */
export function writeBackground(
  unit: Unit,
  { purpose, guidelines, rules, redactor }: Scope,
  most: number,
): Promise<string> {
  const paths = pathsOf(unit);
  const documents = guidelines.get(paths[0] ?? "") ?? [];
  const partsOf = (path: string): readonly string[] => rules.ruleFor(path).parts;
  return redactor.text(
    paragraphs(
      prose("purpose", clip(purpose, most)),
      ...documents.map(({ path, text }) =>
        prose("guidelines", clip(text, Math.floor((2 * most) / documents.length)), { path }),
      ),
      ...[...new Set(paths.flatMap(partsOf))].map((part) => {
        const subjects = paths.filter((path) => partsOf(path).includes(part));
        return prose("rule", part, { for: subjects.length < paths.length ? subjects.join(", ") : undefined });
      }),
    ),
  );
}
