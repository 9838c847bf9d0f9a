import type { Target } from "../diff/change.ts";
import { UsageError } from "../errors.ts";
import type { Args } from "./args.ts";

/** What the options ask to review; undefined when they leave that to the front. */
export function targetOf({ from, to, commit }: Pick<Args, "from" | "to" | "commit">): Target | undefined {
  if (commit && (from || to)) {
    throw new UsageError(`commit and ${from ? "from" : "to"} are both set. Review one commit or a range, not both.`);
  }
  if (commit) return { mode: "commit", commit };
  if (from) return { mode: "range", from, to: to ?? "HEAD" };
  if (to) throw new UsageError("to is set without from. Set from to the branch that the change will merge into.");
  return undefined;
}
