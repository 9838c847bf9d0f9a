// One agent's work on one unit: find, place, filter, verify.
import type { Args } from "../args/args.ts";
import { type Halt, Refusal } from "../errors.ts";
import type { Draft } from "../findings/draft.ts";
import { isAtLeast, type Severity } from "../findings/finding.ts";
import type { Model } from "../model/model.ts";
import type { Warning } from "../result.ts";
import type { Scope } from "../scope.ts";
import type { Unit } from "../select/unit.ts";
import { fitToWindow } from "../select/windows.ts";
import { asHalt, type Caller, optional } from "./caller.ts";
import { trackShown } from "./context/shown.ts";
import { verifyWithEarlier, type Withdrawal } from "./earlier.ts";
import { type Desk, find } from "./finder.ts";
import { requote } from "./requote.ts";
import { verify } from "./verifier.ts";
import { contextWindows } from "./window.ts";
import type { Witness } from "./witness.ts";

/** What the pool gives an agent: the model under budget and retries, and the signal that ends its work. */
export interface AgentLine {
  model: Model;
  signal: AbortSignal;
  witness?: Witness;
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

  async function reviewOnce(caller: Caller, unit: Unit): Promise<Pass> {
    const desk: Desk = { unit, changes: [], shown: trackShown(), found: [] };
    let halt: Halt | undefined;
    try {
      desk.changes = await Promise.all(unit.changes.map(scope.shield.change));
      await find(caller, desk, scope, args);
    } catch (error) {
      halt = asHalt(error);
    }

    let drafts = desk.found.map(({ draft }) => draft);
    if (halt instanceof Refusal) return { drafts, halt };
    try {
      drafts = await placeTheRest(caller, desk, scope, args.minSeverity);
      const open = drafts.filter((draft) => isAtLeast(draft.severity, args.minSeverity));
      if (!args.verifier) return { drafts, halt };
      const { checked, withdrawn } = await verifyWithEarlier(open, halt ? [] : scope.memory.on(unit), (all) =>
        verify(caller, { drafts: all, changes: desk.changes, seen: desk.shown }, scope),
      );
      return { drafts: [...checked, ...drafts.filter((draft) => !open.includes(draft))], withdrawn, halt };
    } catch (error) {
      return { drafts, halt: asHalt(error) };
    }
  }

  /** When the context turns out smaller than configured, the unit is cut again and reviewed part by part. */
  async function reviewToFit(caller: Caller, unit: Unit): Promise<Pass> {
    const drafts: Draft[] = [];
    const withdrawn: Withdrawal[] = [];
    const window = caller.window.tokens();
    for (const part of window < args.contextWindow ? fitToWindow(unit, window) : [unit]) {
      let pass = await reviewOnce(caller, part);
      if (pass.halt?.reason === "input" && caller.window.tokens() < window && pass.drafts.length === 0) {
        pass = await reviewToFit(caller, part);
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
    return { unit, warnings, ...(await reviewToFit({ ...line, window: newWindow(line.witness), warn }, unit)) };
  };
}

/** Asks once more where the findings without a line belong. Those that still have none are kept on their file. */
async function placeTheRest(
  caller: Caller,
  { found, changes, shown }: Desk,
  { codebase }: Scope,
  minSeverity: Severity,
): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for (const { comment, draft } of found) {
    if (isPlaced(draft) || comment.existing_code.trim() === "" || !isAtLeast(draft.severity, minSeverity)) {
      drafts.push(draft);
      continue;
    }
    const asking = requote(caller, { comment, path: draft.path }, changes, codebase, shown);
    const again = await optional(
      caller,
      "unlocated",
      "A finding is kept on its file, as its quote was not found.",
      asking,
    );
    if (again && !isPlaced(again))
      caller.warn("unlocated", "A finding is kept on its file, as its quote matches no single place.");
    drafts.push(again && isPlaced(again) ? again : draft);
  }
  return drafts;
}

function isPlaced(draft: Draft): boolean {
  return draft.start_line > 0 || draft.removed === true;
}
