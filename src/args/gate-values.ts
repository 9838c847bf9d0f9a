// The values of the two options that decide the exit code.
import { SEVERITIES, type Severity } from "../findings/finding.ts";
import { UNFINISHED_REASONS } from "../result.ts";
import { anyOf, type Kind, refuse, splitList, word } from "./values.ts";

export const INCOMPLETE_REASONS = [...UNFINISHED_REASONS, "no-credentials"] as const;

/** Some of `choices`, in their order; `all` and `none` stand alone. */
function someOf<Word extends string>(choices: readonly Word[], value: string): Word[] {
  const known = word([...choices, "all", "none"]);
  const words = splitList(value.replace(/^\[(.*)\]$/s, "$1"))
    .flatMap((item) => item.split(/\s+/))
    .map(known.parse);
  if (words.length === 0) refuse(`Use ${anyOf([...choices, "none"])}.`);
  if (words.includes("none") && new Set(words).size > 1) refuse(`Use none alone, or some of ${anyOf(choices)}.`);
  return choices.filter((choice) => words.includes(choice) || words.includes("all"));
}

/** The lowest severity named. */
export const threshold: Kind<Severity | undefined> = {
  placeholder: "severity",
  repeats: true,
  parse: (value) => someOf(SEVERITIES, value).at(-1),
};

export const reasons: Kind<string[]> = {
  placeholder: "reasons",
  repeats: true,
  parse: (value) => someOf(INCOMPLETE_REASONS, value),
};
