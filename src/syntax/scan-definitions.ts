import type { Snapshot } from "../git/snapshot.ts";
import { definedName } from "./names.ts";

/**
 * The same files, in which a search finds only the lines that define a name. A scan shows no callers, and to remember
 * every use of every name would take more memory than the source itself.
 */
export function definitionsIn(head: Snapshot): Snapshot {
  return { ...head, search: async (query) => (await head.search(query)).filter(({ text }) => definedName(text)) };
}
