import type { Finding } from "../findings/finding.ts";

const EARLIER = { standing: "from an earlier review", outdated: "from an earlier review, lines changed since" };

/** What a reader should know before trusting a finding, a few words each. */
export function caveatsOf({ verified, earlier }: Finding): string[] {
  if (earlier === "standing" || earlier === "outdated") return [EARLIER[earlier]];
  return verified ? [] : ["unverified"];
}
