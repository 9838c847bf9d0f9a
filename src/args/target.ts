import type { Target } from "../diff/change.ts";
import { UsageError } from "../errors.ts";
import type { Args } from "./args.ts";
import type { Mode } from "./option.ts";

type Choice = Pick<Args, "mode" | "from" | "to" | "commit">;

/** What the options ask to review; undefined when they leave that to the front. */
export function targetOf({ mode, from, to, commit }: Choice): Target | undefined {
  if (mode === "scan" && (from || to)) {
    throw new UsageError(`${from ? "from" : "to"} is set, but a scan has no range. Unset it, or set mode to review.`);
  }
  if (mode === "scan") return { mode, commit };
  if (commit && (from || to)) {
    throw new UsageError(`commit and ${from ? "from" : "to"} are both set. Review one commit or a range, not both.`);
  }
  if (commit) return { mode: "commit", commit };
  if (from) return { mode: "range", from, to: to ?? "HEAD" };
  if (to) throw new UsageError("to is set without from. Set from to the branch that the change will merge into.");
  return undefined;
}

/** A schedule has no change of its own, so it scans unless the options name one. */
export function modeOf({ mode, from, to, commit }: Choice, scheduled: boolean): Mode {
  return mode === "scan" || (!mode && scheduled && !from && !to && !commit) ? "scan" : "review";
}
