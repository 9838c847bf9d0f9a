import { FILES } from "../../audit/own-files.ts";
import { UsageError } from "../../base/errors.ts";
import type { GatePolicy } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import { toHtml } from "./report.ts";
import { skimLog } from "./skim.ts";

/** The page of an output folder, from the bytes of its logs. One that cannot be read costs only its part of the page. */
export function folderPage(review: Review, policy: GatePolicy, recorded: readonly Buffer[]): string {
  const damage: string[] = [];
  const logs = recorded.flatMap((bytes) => {
    try {
      return skimLog(bytes, FILES.log, review);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      damage.push(error.message);
      return [];
    }
  });
  return toHtml(review, policy, { logs, damage });
}
