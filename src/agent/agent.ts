// One agent's work on one unit: find, place, filter, verify.

import type { Warning } from "../base/errors.ts";
import { FatalProviderError, type Halt } from "../base/errors.ts";
import { verifyWithPrevious, type Withdrawal } from "../context/previous.ts";
import { trackShown } from "../context/shown.ts";
import type { Draft } from "../findings/finding.ts";
import { isAtLeast, type Severity } from "../findings/finding.ts";
import type { Model } from "../model/model.ts";
import type { Args } from "../options/args.ts";
import type { Scope } from "../review/plan.ts";
import type { Unit } from "../select/unit.ts";
import { fitToWindow } from "../select/windows.ts";
import type { AgentHooks } from "../tasks/task.ts";
import { type AgentContext, asHalt, optional } from "./caller.ts";
import { find, type UnitState } from "./finder.ts";
import { requote } from "./requote.ts";
import { verify } from "./verifier.ts";
import { contextWindows } from "./window.ts";

/** What the pool gives an agent: the model under budget and retries, and the signal that ends its work. */
export interface AgentLine {
  model: Model;
  signal: AbortSignal;
  hooks?: AgentHooks;
}

export interface UnitResult {
  unit: Unit;
  drafts: Draft[];
  /** The earlier findings that no longer hold. */
  withdrawn?: Withdrawal[];
  warnings: Warning[];
  /** Why the unit is unfinished; unset when it was reviewed. */
  halt?: Halt;
  /** The answers were those of an earlier run. */
  cached?: true;
}

type Pass = Pick<UnitResult, "drafts" | "withdrawn" | "halt">;

/** The returned function never rejects. */
export function createAgent(args: Args, scope: Scope): (unit: Unit, line: AgentLine) => Promise<UnitResult> {
  const newWindow = contextWindows(args.contextWindow, args.maxOutputTokens);

  async function reviewOnce(context: AgentContext, unit: Unit): Promise<Pass> {
    const state: UnitState = { unit, changes: [], shown: trackShown(), found: [] };
    let halt: Halt | undefined;
    try {
      state.changes = await Promise.all(unit.changes.map(scope.redactor.change));
      await find(context, state, scope, args);
    } catch (error) {
      halt = asHalt(error);
    }

    let drafts = state.found.map(({ draft }) => draft);
    if (halt instanceof FatalProviderError) return { drafts, halt };
    try {
      drafts = await placeTheRest(context, state, scope, args.minSeverity);
      const open = drafts.filter((draft) => isAtLeast(draft.severity, args.minSeverity));
      if (!args.verifier) return { drafts, halt };
      const { checked, withdrawn } = await verifyWithPrevious(open, halt ? [] : scope.memory.on(unit), (all) =>
        verify(context, { drafts: all, changes: state.changes, seen: state.shown }, scope),
      );
      return { drafts: [...checked, ...drafts.filter((draft) => !open.includes(draft))], withdrawn, halt };
    } catch (error) {
      return { drafts, halt: asHalt(error) };
    }
  }

  /** When the context turns out smaller than configured, the unit is cut again and reviewed part by part. */
  async function reviewToFit(context: AgentContext, unit: Unit): Promise<Pass> {
    const drafts: Draft[] = [];
    const withdrawn: Withdrawal[] = [];
    const window = context.window.tokens();
    for (const part of window < args.contextWindow ? fitToWindow(unit, window) : [unit]) {
      let pass = await reviewOnce(context, part);
      if (pass.halt?.reason === "input" && context.window.tokens() < window && pass.drafts.length === 0) {
        pass = await reviewToFit(context, part);
      }
      drafts.push(...pass.drafts);
      withdrawn.push(...(pass.withdrawn ?? []));
      if (pass.halt) return { drafts, withdrawn, halt: pass.halt };
    }
    return { drafts, withdrawn };
  }

  return async (unit, line) => {
    const warnings: Warning[] = [];
    const warn = (type: string, message: string): void =>
      void warnings.push({ file: unit.changes[0]?.path, type, message });
    return { unit, warnings, ...(await reviewToFit({ ...line, window: newWindow(line.hooks), warn }, unit)) };
  };
}

/** Asks once more where the findings without a line belong. Those that still have none are kept on their file. */
async function placeTheRest(
  context: AgentContext,
  { found, changes, shown }: UnitState,
  { repo }: Scope,
  minSeverity: Severity,
): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for (const { comment, draft } of found) {
    if (isPlaced(draft) || comment.existing_code.trim() === "" || !isAtLeast(draft.severity, minSeverity)) {
      drafts.push(draft);
      continue;
    }
    const asking = requote(context, { comment, path: draft.path }, changes, repo, shown);
    const again = await optional(
      context,
      "unlocated",
      "A finding is kept on its file, as its quote was not found.",
      asking,
    );
    if (again && !isPlaced(again))
      context.warn("unlocated", "A finding is kept on its file, as its quote matches no single place.");
    drafts.push(again && isPlaced(again) ? again : draft);
  }
  return drafts;
}

function isPlaced(draft: Draft): boolean {
  return draft.start_line > 0 || draft.removed === true;
}
