import { writeTask } from "../context/first-request.ts";
import { paragraphs, prompt, prose } from "../context/prompts.ts";
import type { Shown } from "../context/shown.ts";
import { viewChange } from "../context/view.ts";
import type { Change } from "../diff/change.ts";
import { isSameDefect } from "../findings/duplicates.ts";
import type { Comment, Draft } from "../findings/finding.ts";
import { isAtLeast } from "../findings/finding.ts";
import { onFile, place } from "../findings/place.ts";
import { clip } from "../model/tokens.ts";
import type { Args } from "../options/args.ts";
import type { Scope } from "../review/plan.ts";
import { EFFORTS, needsPlan } from "../select/effort.ts";
import type { Unit } from "../select/unit.ts";
import { type AgentContext, askForText, optional } from "./caller.ts";
import { runLoop } from "./loop.ts";
import { commentTools } from "./tools/comments.ts";
import { lookupTools } from "./tools/reading.ts";

const MAX_PURPOSE_TOKENS = 300;

/** One unit's work in progress. It fills as the agent goes, so that what was found outlives any ending. */
export interface UnitState {
  unit: Unit;
  /** The unit's changes, masked. */
  changes: readonly Change[];
  shown: Shown;
  found: { comment: Comment; draft: Draft }[];
}

/** The plan, if the unit is large enough for one, and the main loop. It resolves only on an accepted `task_done`. */
export async function find(context: AgentContext, state: UnitState, scope: Scope, args: Args): Promise<void> {
  const { unit, changes, shown } = state;
  const plan = needsPlan(unit, args.effort) ? await makePlan(context, changes, scope) : "";
  const briefing = { unit, changes, plan, effort: args.effort, contextWindow: context.window.tokens() };
  const inbox = {
    record: (comment: Comment) => record(comment, state, scope),
    warn: context.warn,
    secondLook: EFFORTS[args.effort].secondLook,
  };

  await runLoop(context, {
    phase: "main",
    system: prompt(scope.mode, { language: args.language }),
    ...(await writeTask(briefing, scope, shown)),
    tools: [...lookupTools(scope, shown), ...commentTools(inbox)],
    maxRounds: args.maxRounds,
    onForget: shown.forget,
  });
}

async function makePlan(context: AgentContext, changes: readonly Change[], { purpose }: Scope): Promise<string> {
  const question = paragraphs(
    prose("purpose", clip(purpose, MAX_PURPOSE_TOKENS)),
    ...changes.map((change) => viewChange(change)),
  );
  return (
    (await optional(
      context,
      "plan_failed",
      "Reviewed without a plan.",
      askForText(context, "plan", prompt("plan"), question),
    )) ?? ""
  );
}

async function record(comment: Comment, { changes, found }: UnitState, { repo }: Scope): Promise<boolean> {
  // Git stops at the deadline, which must not cost a finding that has already been made.
  const draft = await place(comment, changes, repo).catch(() => onFile(comment, changes[0]?.path ?? ""));
  const twin = found.find((earlier) => isSameDefect(earlier.draft, draft));
  if (!twin) found.push({ comment, draft });
  else if (!isAtLeast(twin.draft.severity, draft.severity)) Object.assign(twin, { comment, draft });
  return !twin;
}
