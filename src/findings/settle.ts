// From the agents' drafts to the review's findings: merged, sorted and given their identity.
import { sha256 } from "../record/digest.ts";
import type { Draft } from "./draft.ts";
import { isSameDefect } from "./duplicates.ts";
import type { EarlierFinding } from "./earlier.ts";
import { CATEGORIES, type DroppedFinding, type Finding, identityOf, SEVERITIES } from "./finding.ts";
import { matchEarlier } from "./match.ts";
import { normalisedLines } from "./quote.ts";

export type Attributed = Draft & Pick<Finding, "unit" | "rule">;

/** The result depends on the arguments alone, never on the order in which agents finished. */
export function settle(
  drafts: readonly Attributed[],
  earlier: readonly EarlierFinding[] = [],
  dismissed?: ReadonlySet<string>,
): { findings: Finding[]; dropped: DroppedFinding[] } {
  const byPath = new Map<string, Attributed[]>();
  const dropped = drafts.filter((draft) => draft.dropped);
  for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
    const others = byPath.get(draft.path) ?? [];
    const twin = others.find((other) => isSameDefect(draft, other));
    if (twin) dropped.push({ ...draft, dropped: `It repeats a finding of ${twin.unit}.` });
    else byPath.set(draft.path, [...others, draft]);
  }

  const kept = [...byPath.values()].flat();
  const identify = identifier(earlier);
  const matches = matchEarlier(kept.sort(byPlace), earlier, dismissed);
  return {
    findings: kept.map((draft) => identify(draft, matches.get(draft))),
    dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
  };
}

/** A fingerprint hashes the place's text, never prose, severity or line numbers, so it outlives rewording and moves. */
function identifier(earlier: readonly EarlierFinding[]): (draft: Attributed, match?: EarlierFinding) => Finding {
  const taken = new Set(earlier.map(({ id }) => id));
  return ({ occurrence, dropped: _, ...finding }, match) => {
    if (match) return { id: match.id, fingerprint: match.fingerprint, ...finding };
    const located = finding.start_line > 0 || finding.removed;
    const place = JSON.stringify([finding.path, located ? normalisedLines(finding.existing_code) : [], occurrence]);
    for (let ordinal = 0; ; ordinal++) {
      const identity = identityOf(sha256(`${place}${ordinal}`).slice(0, 32));
      if (taken.has(identity.id)) continue;
      taken.add(identity.id);
      return { ...identity, ...finding };
    }
  };
}

type Sortable = Omit<Attributed, "occurrence">;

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
