// From the agents' drafts to the review's findings: merged, sorted and given their identity.
import type { AttributedDraft } from "./draft.ts";
import { isSameDefect } from "./duplicates.ts";
import type { Dismissal, PreviousFinding } from "./earlier.ts";
import { CATEGORIES, type DroppedFinding, type Finding, SEVERITIES } from "./finding.ts";
import { newIdentity } from "./fingerprint.ts";
import { matchPrevious } from "./match.ts";

/** The result depends on the arguments alone, never on the order in which agents finished. */
export function dedupeAndFingerprint(
  drafts: readonly AttributedDraft[],
  earlier: readonly PreviousFinding[] = [],
  dismissals: readonly Dismissal[] = [],
): { findings: Finding[]; dropped: DroppedFinding[] } {
  const byPath = new Map<string, AttributedDraft[]>();
  const dropped = drafts.filter((draft) => draft.dropped);
  for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
    const others = byPath.get(draft.path) ?? [];
    const twin = others.find((other) => isSameDefect(draft, other));
    if (twin) dropped.push({ ...draft, dropped: `It repeats a finding of ${twin.unit}.` });
    else byPath.set(draft.path, [...others, draft]);
  }

  const kept = [...byPath.values()].flat();
  const identify = identifier(earlier, dismissals);
  const matches = matchPrevious(kept.sort(byPlace), earlier, new Set(dismissals.map(({ id }) => id)));
  return {
    findings: kept.map((draft) => identify(draft, matches.get(draft))),
    dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
  };
}

/** No new finding gets the id of an earlier one, or of a dismissal that was given for one. */
function identifier(earlier: readonly PreviousFinding[], dismissals: readonly Dismissal[]) {
  // Without a record of its finding, as when the token cannot write, a dismissal can only go by the fingerprint.
  const taken = new Set([...earlier, ...dismissals.filter(({ severity }) => severity)].map(({ id }) => id));
  return (draft: AttributedDraft, match?: PreviousFinding): Finding => {
    const { occurrence: _, fileDigest: __, dropped: ___, ...finding } = draft;
    const { id, fingerprint } = match ?? newIdentity(draft, taken);
    taken.add(id);
    return { id, fingerprint, ...finding };
  };
}

type Sortable = Omit<AttributedDraft, "occurrence">;

export function byPlace(a: Sortable, b: Sortable): number {
  const byCategory = CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category);
  return (
    compare(a.path, b.path) || a.start_line - b.start_line || a.end_line - b.end_line || byCategory || worstFirst(a, b)
  );
}

function worstFirst(a: Sortable, b: Sortable): number {
  const bySeverity = SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
  return bySeverity || compare(a.content, b.content) || compare(a.unit, b.unit);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
