// What an agent does with the earlier findings on its unit: it is told of them, and has them checked again.

import { isSameDefect } from "../findings/duplicates.ts";
import type { Draft } from "../findings/finding.ts";
import type { OpenFinding } from "../history/open-findings.ts";
import { clip } from "../model/tokens.ts";
import { notice, paragraphs, prompt, prose } from "./prompts.ts";

const MAX_TOLD = 20;
const MAX_CONTENT_TOKENS = 150;

/** An earlier finding that the verifier dropped. */
export interface Withdrawal {
  id: string;
  reason: string;
}

/** Empty where there are none. Those whose lines changed come first: only the agent can keep them alive. */
export function describePrevious(earlier: readonly OpenFinding[]): string {
  const told = [...earlier.filter(({ changed }) => changed), ...earlier.filter(({ changed }) => !changed)];
  const elements = told.slice(0, MAX_TOLD).map(({ path, start_line, severity, category, content }) =>
    prose("earlier_finding", clip(content, MAX_CONTENT_TOKENS), {
      path,
      line: start_line || undefined,
      severity,
      category,
    }),
  );
  return elements.length > 0 ? paragraphs(elements.join("\n"), prompt("earlier")) : "";
}

/**
 * Verifies the drafts together with the earlier findings that would otherwise just stand, since an edit elsewhere may
 * have fixed those. A finding that a draft repeats shares that draft's verdict.
 */
export async function verifyWithPrevious(
  drafts: readonly Draft[],
  earlier: readonly OpenFinding[],
  verify: (drafts: readonly Draft[]) => Promise<Draft[]>,
): Promise<{ checked: Draft[]; withdrawn: Withdrawal[] }> {
  const all = [...drafts];
  const standing = earlier.filter(({ changed, carried }) => !changed && !carried);
  const places = standing.map((old) => {
    const repeated = drafts.findIndex((draft) => isSameDefect(draft, old));
    return { id: old.id, index: repeated >= 0 ? repeated : all.push(toRecheck(old)) - 1 };
  });
  const checked = all.length > 0 ? await verify(all) : [];
  const withdrawn = places.flatMap(({ id, index }) => {
    const reason = checked[index]?.dropped;
    return reason ? { id, reason } : [];
  });
  return { checked: checked.slice(0, drafts.length), withdrawn };
}

function toRecheck(old: OpenFinding): Draft {
  return { ...old, occurrence: 0, content: `${old.content}\n${notice("recheck")}` };
}
