// Which of this review's drafts are findings that an earlier review already made.
import type { Draft } from "./draft.ts";
import { similarity } from "./duplicates.ts";
import type { EarlierFinding } from "./earlier.ts";
import { normalisedLines } from "./quote.ts";

/** Far below what makes two drafts of one review duplicates: a model words a defect anew in every run. */
const LEAST_LIKENESS = 0.3;
/** The same code and the same category together are enough, with no word in common. */
const HINT = LEAST_LIKENESS / 2;

/**
 * One to one and the best pair first, so that two defects on one line stay two. A finding whose id is `dismissed` also
 * has to match by its words alone: a wrong match would take a defect that nobody has seen past the gate.
 */
export function matchEarlier<D extends Draft>(
  drafts: readonly D[],
  earlier: readonly EarlierFinding[],
  dismissed: ReadonlySet<string> = new Set(),
): Map<D, EarlierFinding> {
  const pairs = drafts
    .flatMap((draft) =>
      earlier.filter(({ path }) => path === draft.path).map((old) => ({ draft, old, score: likeness(draft, old) })),
    )
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .filter(({ draft, old }) => !dismissed.has(old.id) || similarity(draft.content, old.content) >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score);

  const matches = new Map<D, EarlierFinding>();
  const taken = new Set<EarlierFinding>();
  for (const { draft, old } of pairs) {
    if (matches.has(draft) || taken.has(old)) continue;
    matches.set(draft, old);
    taken.add(old);
  }
  return matches;
}

function likeness(draft: Draft, old: EarlierFinding): number {
  const code = ({ existing_code }: Draft | EarlierFinding): string => normalisedLines(existing_code).join("\n");
  const sameText = code(old) !== "" && code(draft) === code(old);
  const overlap = draft.start_line <= old.end_line && old.start_line <= draft.end_line;
  const words = (): number => similarity(draft.content, old.content);
  const category = draft.category === old.category ? HINT : 0;

  // A fix may bring a defect of its own, so on edited lines only the words can tell.
  if (old.changed) return sameText ? words() + HINT + category : overlap ? words() : 0;
  // One of the two reviews found no line for it.
  if (draft.start_line === 0 || old.start_line === 0) return words() + (sameText ? HINT + category : 0);
  const sameLines = draft.start_line === old.start_line && draft.end_line === old.end_line;
  return overlap ? words() + category + (sameLines ? HINT : 0) : 0;
}
