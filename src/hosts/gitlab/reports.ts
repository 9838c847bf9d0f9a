import type { Args } from "../../options/args.ts";
import type { HostReports } from "../../report/folder.ts";
import { toCodeQuality, toSast, toSecuritySarif } from "../../report/gitlab.ts";

/** The files that the component hands to GitLab under `artifacts:reports`. */
export function reportsFor(args: Args): HostReports {
  return {
    "gl-code-quality-report.json": toCodeQuality,
    "gl-sast-report.json": toSast,
    ...(args.securityReport === "sarif" && { "gl-security-report.sarif": (review) => toSecuritySarif(review, args) }),
  };
}
