import type { Log } from "sarif";
import type { Finding } from "../findings/finding.ts";
import type { Review } from "../result.ts";
import { type SarifOptions, toSarif } from "./sarif.ts";
import { vulnerabilitiesIn } from "./sast.ts";

/** GitLab drops a result whose message is longer. */
const MAX_MESSAGE_LENGTH = 2048;

/** SARIF as GitLab reads it: the findings of the SAST report, each short enough. */
export function toSecuritySarif(review: Review, options: SarifOptions): Log {
  const sarifOf = (comments: Finding[]): Log => toSarif({ ...review, comments, carried: [] }, options);

  /** The prose is cut before it is escaped: a cut after that could open a code span and free what it holds. */
  function shortened(finding: Finding): Finding {
    const message = sarifOf([finding]).runs[0]?.results?.[0]?.message.text ?? "";
    if (message.length <= MAX_MESSAGE_LENGTH) return finding;
    const content = finding.content.slice(0, finding.content.length * 0.8).toWellFormed();
    return shortened({ ...finding, content: `${content}…` });
  }
  return sarifOf(vulnerabilitiesIn(review).map(shortened));
}
