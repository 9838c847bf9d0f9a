import type { Log } from "sarif";
import type { Review } from "../result.ts";
import { type SarifOptions, toSarif } from "./sarif.ts";

/** GitLab drops a result whose message is longer. */
const LONGEST_MESSAGE = 2048;

/** SARIF as GitLab reads it. Every result becomes a vulnerability there, so it holds the security findings alone. */
export function toSecuritySarif(review: Review, options: SarifOptions): Log {
  const fits = (finding: Review["comments"][number]): boolean => {
    const text = toSarif({ ...review, comments: [finding] }, options).runs[0]?.results?.[0]?.message.text ?? "";
    return text.length <= LONGEST_MESSAGE;
  };
  const comments = review.comments
    .filter(({ category }) => category === "security")
    .map((finding) => {
      // The prose is cut before it is escaped: a cut after that could open a code span and free what it holds.
      let { content } = finding;
      while (!fits({ ...finding, content })) content = `${content.slice(0, content.length * 0.8).toWellFormed()}…`;
      return { ...finding, content };
    });
  return toSarif({ ...review, comments }, options);
}
