// Which of this review's drafts are findings that an earlier review already made.
import { CREDENTIALS_RULE } from "./credentials.ts";
import type { Draft } from "./draft.ts";
import { similarity } from "./duplicates.ts";
import { ELLIPSIS, type PreviousFinding } from "./earlier.ts";
import { isFingerprintOf } from "./fingerprint.ts";
import { normalisedLines } from "./quote.ts";

/** Far below what makes two drafts of one review duplicates: a model words a defect anew in every run. */
const MIN_SIMILARITY = 0.3;
/** What equal lines and an equal category each add. They rank the pairs, but never make one. */
const BONUS = 0.15;

/**
 * One to one and the best pair first, so that two defects on one line stay two. A pair shares its place, and also its
 * words or its suggested fix. A finding whose id is `dismissed` has to match by its words: a wrong match would take a
 * defect that nobody has seen past the gate.
 */
export function matchPrevious<D extends Draft & { rule?: string }>(
  drafts: readonly D[],
  earlier: readonly PreviousFinding[],
  dismissed: ReadonlySet<string> = new Set(),
): Map<D, PreviousFinding> {
  const pairs = drafts
    .flatMap((draft) =>
      earlier.filter((old) => sharesPlace(draft, old)).map((old) => ({ draft, old, words: wordsInCommon(draft, old) })),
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
