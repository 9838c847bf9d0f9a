import type { Args } from "../args/args.ts";
import { toCodeQuality } from "../report/code-quality.ts";
import type { HostReports } from "../report/folder.ts";
import { toSast } from "../report/sast.ts";
import { toSecuritySarif } from "../report/security-sarif.ts";

/** The files that the component hands to GitLab under `artifacts:reports`. */
export function reportsFor(args: Args): HostReports {
  return {
    "gl-code-quality-report.json": toCodeQuality,
    "gl-sast-report.json": toSast,
    ...(args.securityReport === "sarif" && { "gl-security-report.sarif": (review) => toSecuritySarif(review, args) }),
  };
}
