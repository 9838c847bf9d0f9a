import { setImmediate as nextTurn } from "node:timers/promises";
import type { Change } from "../diff/change.ts";
import type { Shield } from "../secrets/shield.ts";
import type { Attributed } from "./settle.ts";

export const CREDENTIALS_RULE = "builtin:credentials";
/** A file with more is data, such as a dump of sessions, and each further finding would say the same. */
export const MOST_LEAKS_IN_FILE = 100;
/** A minified file is one line. */
const LONGEST_QUOTE = 2_000;

/** A credential on an added line is a finding that code makes, in excluded files too, and without its value. */
export async function credentialFindings(changes: readonly Change[], shield: Shield): Promise<Attributed[]> {
  const findings: Attributed[] = [];
  for (const change of changes.filter(({ insertions }) => insertions > 0)) {
    // This runs beside the agents, whose requests should not wait for it.
    await nextTurn();
    const seen = new Map<string, number>();
    const leaks = await shield.leaks(change);
    const reported = leaks.toSorted((a, b) => Number(b.certain) - Number(a.certain)).slice(0, MOST_LEAKS_IN_FILE);
    const more =
      leaks.length > reported.length ? ` The file adds ${leaks.length} of them, and not all are listed.` : "";
    for (const { line, kind, text: whole, certain } of reported.sort((a, b) => a.line - b.line)) {
      const text = whole.slice(0, LONGEST_QUOTE).toWellFormed();
      const occurrence = seen.get(text.trim()) ?? 0;
      seen.set(text.trim(), occurrence + 1);
      findings.push({
        path: change.path,
        start_line: line,
        end_line: line,
        severity: certain ? "critical" : "medium",
        category: "security",
        content: `This line adds ${certain ? "" : "what looks like "}a credential (${kind}). Revoke it, since it stays in the history, and load it from a secret store.${more}`,
        existing_code: text,
        excerpt: { start_line: line, lines: [text] },
        verified: certain,
        occurrence,
        unit: "credentials",
        rule: CREDENTIALS_RULE,
      });
    }
  }
  return findings;
}
