import type { Deadline } from "../../base/deadline.ts";
import type { Git } from "../../git/git.ts";
import { changesBetween } from "../../history/commits.ts";
import type { Args } from "../../options/args.ts";
import type { Written } from "../../report/folder.ts";
import type { GatePolicy } from "../../result/gate.ts";
import type { Review } from "../../result/review.ts";
import type { Attempt } from "../attempt.ts";
import { isWhollyAdded } from "../comments/plan.ts";
import { syncComments } from "../comments/sync.ts";
import type { Hub } from "./api.ts";
import { uploadArtifact } from "./artifact.ts";
import { attempts } from "./attempt.ts";
import { isOutrun } from "./branch.ts";
import { awaitProcessing, scanning, uploadSarif } from "./code-scanning.ts";
import { openCommentService } from "./comments.ts";
import type { Context } from "./context.ts";
import { annotate, log } from "./log.ts";
import type { Past } from "./past.ts";
import { annotateFindings, setOutputs, writeSummary } from "./run-page.ts";
import type { Analysis } from "./scope.ts";

export interface Publication {
  policy: Args & GatePolicy;
  context: Context;
  deadline: Deadline;
  written: Written;
  /** Unset without a token. */
  hub?: Hub;
  /** Open until publishing ends. */
  git: Git;
  past: Past;
  analysis?: Analysis;
}

const SWITCHED_OFF =
  "Code scanning is off in this repository, so no alerts are made. " +
  "Enable GitHub Code Security to get them, or set upload-sarif: false to hide this notice.";

/** Shows a review whose files are written, cheapest first. What fails is a warning, and the rest goes on. */
export async function publish(review: Review, publication: Publication): Promise<void> {
  const { policy, context, deadline, written, hub } = publication;
  const attempt = attempts(deadline.publishing);
  setOutputs(review, written);
  // What a shard would show is only a part, and would close the alerts and threads of the rest.
  if (review.shard) {
    if (policy.uploadArtifact) await attempt("upload the artifact", () => uploadArtifact(written, policy, context));
    return;
  }
  // Needs no network, so the deadline does not stop it.
  await attempts(new AbortController().signal)("write the job summary", () => writeSummary(review, policy, context));
  if (policy.uploadArtifact) await attempt("upload the artifact", () => uploadArtifact(written, policy, context));

  const upload = await publishAlerts(review, publication, attempt);
  const threaded = await publishComments(review, publication, attempt, upload !== undefined);
  const alerted = upload ? await onAddedLines(review, publication, attempt) : [];
  annotateFindings(review, policy.failOn, new Set([...threaded, ...alerted]));
  if (hub && upload) await attempt("confirm the upload to code scanning", () => awaitProcessing(hub, upload));
}

/** Returns the id of the upload, if one was made. */
async function publishAlerts(review: Review, publication: Publication, attempt: Attempt): Promise<string | undefined> {
  const { policy, hub, git, past, analysis } = publication;
  const skip = (why: string): undefined => void log(`Nothing goes to code scanning: ${why}.`);
  if (!policy.uploadSarif || !hub) return undefined;
  if (!analysis) return skip("it takes only the review of a whole pull request, or of a push to a branch");
  // An upload would pass the commit off as analysed, and the next review would start after it.
  const reviewed = review.summary.files_reviewed > 0 || review.reason === "nothing-to-review";
  if (!reviewed || review.configuration_error) return skip("no file was reviewed");
  if (!past.alerts) return skip("its last analysis could not be read");

  const upload = async (): Promise<string | undefined> =>
    (await isOutrun(hub, git, analysis, policy.reviewId))
      ? skip("a newer commit has been analysed")
      : uploadSarif(hub, analysis, review, policy, past.unreviewedSince);
  const id = past.alerts === "off" ? "off" : await attempt("upload to code scanning", () => scanning(hub, upload));
  return id === "off" ? void annotate("notice", SWITCHED_OFF) : id;
}

/** Returns the ids of the findings that are shown on their lines. */
async function publishComments(
  review: Review,
  publication: Publication,
  attempt: Attempt,
  alerted: boolean,
): Promise<Iterable<string>> {
  const { policy, context, hub, git, past, analysis } = publication;
  const { commentState } = past;
  const commit = review.manifest.head_commit ?? analysis?.commit;
  if (!hub || !context.pullRequest || !commentState || !commit) return [];
  const session = { review, commit, commentState, policy, git, alerted, runUrl: context.runUrl, onDiff: !!analysis };
  const service = openCommentService(hub, context.pullRequest.number);
  const synced = await attempt("comment on the pull request", () => syncComments(service, session));
  log(synced?.message);
  return synced?.shown ?? [];
}

/** Code scanning marks these in a pull request's diff. */
async function onAddedLines(review: Review, { context, git }: Publication, attempt: Attempt): Promise<string[]> {
  const { base_commit: base, head_commit: head } = review.manifest;
  if (!context.pullRequest || !base || !head) return [];
  const changes = await attempt("read the diff", () => changesBetween(git, base, head, review.comments));
  return review.comments.filter((finding) => isWhollyAdded(finding, changes ?? [])).map(({ id }) => id);
}
