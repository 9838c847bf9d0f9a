// The findings that need no model: added credentials, and code hidden in a secret path.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Halt } from "../base/errors.ts";
import type { Change } from "../diff/change.ts";
import { isNotebook } from "../git/notebook.ts";
import type { HiddenCode, Leak } from "../secrets/leaks.ts";
import { isSecretPath } from "../secrets/paths.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { MASK } from "../secrets/secret.ts";
import type { AttributedDraft } from "./finding.ts";

export const CREDENTIALS_RULE = "builtin:credentials";
/** A file with more is data, such as a dump of sessions, and each further finding would say the same. */
export const MAX_LEAKS_PER_FILE = 100;
/** A minified file is one line. */
const MAX_QUOTE_LENGTH = 2_000;

export interface CredentialSearch {
  credentials: readonly AttributedDraft[];
  /** The files that the search did not reach, each with what stopped it. */
  unsearched?: ReadonlyMap<string, Halt>;
}

/**
 * Reports each credential on an added line, without its value, in excluded files too. It searches the files in order,
 * and stops when `haltBefore` returns a `Halt`.
 */
export async function searchCredentials(
  changes: readonly Change[],
  repo: RepoView,
  haltBefore: (path: string) => Halt | undefined,
): Promise<CredentialSearch> {
  const toSearch = changes.filter((change) => mayAddCredentials(change));
  const credentials: AttributedDraft[] = [];
  for (const [index, change] of toSearch.entries()) {
    // This runs beside the agents, whose requests should not wait for it.
    await nextTurn();
    const halt = haltBefore(change.path);
    if (halt) return { credentials, unsearched: new Map(toSearch.slice(index).map(({ path }) => [path, halt])) };
    const { leaks, hiddenCode } = await repo.leaksIn(change);
    credentials.push(...findingsOf(change, leaks), ...hiddenCodeFindings(change, hiddenCode));
  }
  return { credentials };
}

/** A notebook's count of lines leaves out its outputs, and a rename can move code into a secret path. */
function mayAddCredentials({ insertions, path, oldPath }: Change): boolean {
  return insertions > 0 || isNotebook(path) || (oldPath !== undefined && [path, oldPath].some(isSecretPath));
}

/** No model reads a secret path, so code in one must not pass in silence. */
function hiddenCodeFindings(change: Change, hidden: HiddenCode | undefined): AttributedDraft[] {
  if (!hidden) return [];
  const content = {
    added:
      "This line looks like code, in a file for credentials, which is never reviewed. Move the code to a source file.",
    renamed:
      "This file was renamed between a source file and a file for credentials, so the change to it was not reviewed. " +
      "Delete the old file and add the new one in separate changes.",
  }[hidden.how];
  return [
    {
      path: change.path,
      start_line: hidden.line,
      end_line: hidden.line,
      severity: "high",
      category: "security",
      content,
      existing_code: MASK,
      excerpt: { start_line: hidden.line, lines: [MASK] },
      verified: false,
      // Higher than any credential's occurrence, so that the fingerprints differ even if the masked lines are equal.
      occurrence: MAX_LEAKS_PER_FILE,
      unit: "credentials",
      rule: CREDENTIALS_RULE,
    },
  ];
}

function findingsOf({ path, whole }: Change, leaks: readonly Leak[]): AttributedDraft[] {
  const reported = leaks.toSorted((a, b) => Number(b.certain) - Number(a.certain)).slice(0, MAX_LEAKS_PER_FILE);
  // A scan has no change, and may have no history.
  const [has, why] = whole ? ["holds", ""] : ["adds", " since it stays in the history,"];
  const more =
    leaks.length > reported.length ? ` The file ${has} ${leaks.length} of them, and not all are listed.` : "";
  const seen = new Map<string, number>();
  return reported
    .sort((a, b) => a.line - b.line)
    .map(({ line, kind, text: masked, certain }) => {
      const text = masked.slice(0, MAX_QUOTE_LENGTH).toWellFormed();
      const occurrence = seen.get(text.trim()) ?? 0;
      seen.set(text.trim(), occurrence + 1);
      return {
        path,
        start_line: line,
        end_line: line,
        severity: certain ? "critical" : "medium",
        category: "security",
        content: `This line ${has} ${certain ? "" : "what looks like "}a credential (${kind}). Revoke it,${why} and load it from a secret store.${more}`,
        existing_code: text,
        excerpt: { start_line: line, lines: [text] },
        verified: certain,
        occurrence,
        unit: "credentials",
        rule: CREDENTIALS_RULE,
      };
    });
}
