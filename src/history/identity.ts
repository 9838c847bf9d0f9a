// Turns the agents' drafts into findings: drops duplicates, and gives each a new id or that of its previous finding.

import { CREDENTIALS_RULE } from "../findings/credentials.ts";
import { isSameDefect, similarity } from "../findings/duplicates.ts";
import {
  type AttributedDraft,
  CATEGORIES,
  type Draft,
  type DroppedFinding,
  type Finding,
  SEVERITIES,
} from "../findings/finding.ts";
import { isFingerprintOf, newIdentity } from "../findings/fingerprint.ts";
import { normalisedLines } from "../findings/locate.ts";
import { type Dismissal, ELLIPSIS, type PreviousFinding } from "./previous.ts";

/** The result depends on the arguments alone, never on the order in which agents finished. */
export function dedupeAndFingerprint(
  drafts: readonly AttributedDraft[],
  previous: readonly PreviousFinding[] = [],
  dismissals: readonly Dismissal[] = [],
): { findings: Finding[]; dropped: DroppedFinding[] } {
  const byPath = new Map<string, AttributedDraft[]>();
  const dropped = drafts.filter((draft) => draft.dropped);
  for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
    const others = byPath.get(draft.path) ?? [];
    const duplicate = others.find((other) => isSameDefect(draft, other));
    if (duplicate) dropped.push({ ...draft, dropped: `It repeats a finding of ${duplicate.unit}.` });
    else byPath.set(draft.path, [...others, draft]);
  }

  const kept = [...byPath.values()].flat();
  const identify = identityAssigner(previous, dismissals);
  const matches = matchPrevious(kept.sort(byPlace), previous, new Set(dismissals.map(({ id }) => id)));
  return {
    findings: kept.map((draft) => identify(draft, matches.get(draft))),
    dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
  };
}

/** A new finding never gets the id of a previous finding, or of a dismissal for one. */
function identityAssigner(previous: readonly PreviousFinding[], dismissals: readonly Dismissal[]) {
  // A dismissal without a severity has no stored finding, as when the token cannot write. Its id stays free, so that
  // the same finding gets it again.
  const taken = new Set([...previous, ...dismissals.filter(({ severity }) => severity)].map(({ id }) => id));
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

// Matching this review's drafts with previous findings.

/** Much lower than for duplicates within one review, because a model rewords a defect in every run. */
const MIN_SIMILARITY = 0.3;
/**
 * Added to a pair's score for each of: equal lines, equal code, equal category. It only ranks pairs that already match.
 */
const BONUS = 0.15;

/**
 * Pairs drafts with previous findings one to one, best pair first, so that two defects on one line stay two. A pair
 * needs the same place, and similar words or the same suggestion. A dismissed finding needs similar words, because a
 * wrong match would let a new defect past the gate.
 */
export function matchPrevious<D extends Draft & { rule?: string }>(
  drafts: readonly D[],
  previous: readonly PreviousFinding[],
  dismissed: ReadonlySet<string> = new Set(),
): Map<D, PreviousFinding> {
  const pairs = drafts
    .flatMap((draft) =>
      previous
        .filter((old) => sharesPlace(draft, old))
        .map((old) => ({ draft, old, words: wordsInCommon(draft, old) })),
    )
    .filter(({ draft, old, words }) => words >= MIN_SIMILARITY || (!dismissed.has(old.id) && hasSameFix(draft, old)))
    // Masked, any two credentials look alike: the dismissal of a made-up one must not cover a real one in its place.
    .filter(
      ({ draft, old }) => !(draft.rule === CREDENTIALS_RULE && dismissed.has(old.id) && (old.changed || old.closed)),
    )
    .map(({ draft, old, words }) => ({ draft, old, score: words + bonus(draft, old) }))
    .sort((a, b) => Number(a.old.closed ?? false) - Number(b.old.closed ?? false) || b.score - a.score);

  const matches = new Map<D, PreviousFinding>();
  const taken = new Set<PreviousFinding>();
  for (const { draft, old } of pairs) {
    if (matches.has(draft) || taken.has(old)) continue;
    matches.set(draft, old);
    taken.add(old);
  }
  return matches;
}

function sharesPlace(draft: Draft, old: PreviousFinding): boolean {
  // Its file may have been renamed since it was closed, and its line numbers mean nothing any more.
  if (old.closed && hasSameCode(draft, old)) return true;
  if (draft.path !== old.path) return false;
  // One of the two reviews found no line for it.
  if (draft.start_line === 0 || old.start_line === 0) return true;
  if (old.closed) return isFingerprintOf(old, draft.existing_code);
  const overlap = draft.start_line <= old.end_line && old.start_line <= draft.end_line;
  return overlap || (old.changed === true && hasSameCode(draft, old));
}

/** Any two defects on a line name its variables, so the words of the code do not count. */
function wordsInCommon(draft: Draft, old: PreviousFinding): number {
  const content = old.content.endsWith(ELLIPSIS) ? draft.content.slice(0, old.content.length) : draft.content;
  return similarity(content, old.content, `${draft.existing_code}\n${old.existing_code}`);
}

function bonus(draft: Draft, old: PreviousFinding): number {
  const sameLines = draft.path === old.path && draft.start_line === old.start_line && draft.end_line === old.end_line;
  return BONUS * (Number(sameLines) + Number(hasSameCode(draft, old)) + Number(draft.category === old.category));
}

function hasSameCode(draft: Draft, old: PreviousFinding): boolean {
  return isSameCode(draft.existing_code, old.existing_code);
}

function hasSameFix(draft: Draft, old: PreviousFinding): boolean {
  return isSameCode(draft.suggestion_code, old.suggestion_code);
}

function isSameCode(a = "", b = ""): boolean {
  return a.trim() !== "" && normalisedLines(a).join("\n") === normalisedLines(b).join("\n");
}
