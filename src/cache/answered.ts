// Earlier findings are no part of an entry's key, but a finished unit decides their fate: it withdraws them, keeps them
// or lets them lapse. A stored result may do that only for findings that it knows.
import type { UnitResult } from "../agent/agent.ts";
import { CREDENTIALS_RULE } from "../findings/credentials.ts";
import { isSameDefect } from "../findings/duplicates.ts";
import { matchPrevious } from "../history/identity.ts";
import type { OpenFinding } from "../history/open-findings.ts";
import type { Scope } from "../review/plan.ts";

export interface Hit {
  result: UnitResult;
  /** The earlier findings that its agent was told of. */
  told: readonly OpenFinding[];
}

/**
 * The hits whose every earlier finding was put to their agent, or is reported by one of them, and that count on no
 * finding that has been forgotten.
 */
export function answering(hits: readonly Hit[], { memory, mode }: Pick<Scope, "memory" | "mode">): readonly Hit[] {
  const drafts = hits.flatMap(({ result }) => result.drafts).filter(({ dropped }) => !dropped);
  const reported = new Set(matchPrevious(drafts, memory.findings).values());
  // Code alone decides about a credential, and a review only passes on what the branch had on unchanged lines.
  const isSettled = ({ rule, carried, changed }: OpenFinding): boolean =>
    rule === CREDENTIALS_RULE || (mode === "review" && carried === true && !changed);

  const remembered = new Set(memory.findings.map(({ id }) => id));
  const intact = hits.filter((hit) => leftStanding(hit).every(({ id }) => remembered.has(id)));
  const kept = intact.filter(({ result, told }) =>
    memory
      .on(result.unit)
      .every(
        (finding) =>
          isSettled(finding) ||
          reported.has(finding) ||
          told.some(({ id, changed }) => id === finding.id && changed === finding.changed),
      ),
  );
  // A hit that fell may have vouched for a finding in another's file.
  return kept.length === hits.length ? kept : answering(kept, { memory, mode });
}

/** The findings that a unit neither repeated nor withdrew. They are in its review only while the host remembers them. */
function leftStanding({ result: { drafts, withdrawn = [] }, told }: Hit): OpenFinding[] {
  return told
    .filter(({ changed, carried, rule }) => !changed && !carried && rule !== CREDENTIALS_RULE)
    .filter((old) => !withdrawn.some(({ id }) => id === old.id) && !drafts.some((draft) => isSameDefect(draft, old)));
}
