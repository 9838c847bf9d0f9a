// Decides whether two findings describe the same defect.

import { LRUCache } from "lru-cache";
import type { Finding } from "./finding.ts";

/** Words too common to tell one defect from another. */
const STOP_WORDS = new Set(
  "a an and are as at be because but by can could for from here if in is it its may not of on or so that the then this to when which will with would".split(
    " ",
  ),
);
/** Words are compared by their first letters, so that "divides" matches "division". */
const STEM_LENGTH = 4;

/** Cached, because each finding on a line is compared with every other. */
const stems = new LRUCache<string, Set<string>>({ max: 2_000, memoMethod: stemsOf });

type Described = Pick<Finding, "path" | "start_line" | "end_line" | "category" | "content">;

/** The text must be similar too, since one line can hold two defects. */
export function isSameDefect(a: Described, b: Described): boolean {
  const overlap = a.path === b.path && a.start_line <= b.end_line && b.start_line <= a.end_line;
  return overlap && similarity(a.content, b.content) >= (a.category === b.category ? 0.55 : 0.75);
}

/**
 * The share of words that two texts have in common, from 0 to 1 (Dice's coefficient). Words in `except` are ignored.
 */
export function similarity(a: string, b: string, except = ""): number {
  if (a === b) return 1;
  const ignored = stems.memo(except.replace(/\W/g, " "));
  const own = (text: string): Set<string> => new Set([...stems.memo(text)].filter((stem) => !ignored.has(stem)));
  const [first, second] = [own(a), own(b)];
  const common = [...first].filter((stem) => second.has(stem)).length;
  // Very short texts share most of their words by chance, so each counts as a few words longer than it is.
  const padding = first.size === common && second.size === common && common > 0 ? 0 : 2;
  return (2 * common) / (first.size + second.size + padding);
}

function stemsOf(text: string): Set<string> {
  const segments = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase())];
  const words = segments.filter(({ isWordLike, segment }) => isWordLike && !STOP_WORDS.has(segment));
  return new Set(words.map(({ segment }) => (/^[a-z]+$/.test(segment) ? segment.slice(0, STEM_LENGTH) : segment)));
}
