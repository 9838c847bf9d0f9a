// From the agents' drafts to the review's findings: merged, sorted and given their identity.
import { sha256 } from "../record/digest.ts";
import type { Draft } from "./draft.ts";
import { isSameDefect } from "./duplicates.ts";
import { CATEGORIES, type DroppedFinding, type Finding, SEVERITIES } from "./finding.ts";
import { normalise } from "./quote.ts";

const FINGERPRINT_VERSION = "v1";
const ID_LENGTH = 8;

export type Attributed = Draft & Pick<Finding, "unit" | "rule">;

/** The result depends on the drafts alone, never on the order in which agents finished. */
export function settle(drafts: readonly Attributed[]): { findings: Finding[]; dropped: DroppedFinding[] } {
  const kept: Attributed[] = [];
  const dropped = drafts.filter((draft) => draft.dropped);
  for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
    const twin = kept.find((other) => isSameDefect(draft, other));
    if (twin) dropped.push({ ...draft, dropped: `It repeats a finding of ${twin.unit}.` });
    else kept.push(draft);
  }

  const identify = identifier();
  return {
    findings: kept.sort(byPlace).map(identify),
    dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
  };
}

/** A fingerprint hashes the place's text, never prose, severity or line numbers, so it outlives rewording and moves. */
function identifier(): (draft: Attributed) => Finding {
  const taken = new Map<string, number>();
  return ({ occurrence, dropped: _, ...finding }) => {
    const located = finding.start_line > 0 || finding.removed;
    const text = located ? finding.existing_code.split("\n").map(normalise).filter(Boolean) : [];
    const place = JSON.stringify([finding.path, text, occurrence]);
    const ordinal = taken.get(place) ?? 0;
    taken.set(place, ordinal + 1);
    const hash = sha256(`${place}${ordinal}`).slice(0, 32);
    return { id: hash.slice(0, ID_LENGTH), fingerprint: `${FINGERPRINT_VERSION}:${hash}`, ...finding };
  };
}

function byPlace(a: Attributed, b: Attributed): number {
  const byCategory = CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category);
  return (
    compare(a.path, b.path) || a.start_line - b.start_line || a.end_line - b.end_line || byCategory || worstFirst(a, b)
  );
}

function worstFirst(a: Attributed, b: Attributed): number {
  const bySeverity = SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
  return bySeverity || compare(a.content, b.content) || compare(a.unit, b.unit);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
