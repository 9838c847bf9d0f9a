import { setTimeout as sleep } from "node:timers/promises";
import type { Args } from "../args/args.ts";
import type { Deadline } from "../deadline.ts";
import { messageOf } from "../errors.ts";
import { incompleteReasons } from "../findings/gate.ts";
import type { Written } from "../report/folder.ts";
import type { Review } from "../result.ts";
import { uploadArtifact } from "./artifact.ts";
import type { Context } from "./context.ts";
import { annotate, log } from "./log.ts";
import { annotateFindings, setOutputs, writeSummary } from "./run-page.ts";
import type { Analysis } from "./scope.ts";

/** So that one hung service leaves time for the next, and ends even with no time budget. */
const LONGEST_STEP_MS = 90_000;

export interface Publication {
  args: Args;
  context: Context;
  deadline: Deadline;
  written: Written;
  analysis?: Analysis;
}

/** Shows a review whose files are written, cheapest first. What fails is a warning, and the rest goes on. */
export async function publish(review: Review, publication: Publication): Promise<void> {
  const { args, context, deadline, written } = publication;
  setOutputs(review, written);
  await writeSummary(review, args, context).catch((error) => warn("write the job summary", messageOf(error)));
  annotateFindings(review, args.failOn);
  if (args.uploadArtifact) await attempt("upload the artifact", deadline, () => uploadArtifact(written, args, context));
  if (args.uploadSarif) await publishAlerts(review, publication);
}

/** An upload closes every alert that it lacks, so only a review that accounts for the whole change makes one. */
async function publishAlerts(review: Review, publication: Publication): Promise<void> {
  const { args, context, deadline, written, analysis } = publication;
  if (!analysis) return log("Nothing goes to code scanning: it takes only the review of a whole pull request.");
  if (review.configuration_error || incompleteReasons(review).length > 0) {
    return log("Nothing goes to code scanning: an incomplete review would close alerts that still hold.");
  }
  if (!args.githubToken) return warn("upload to code scanning", "The input github-token is empty.");

  const { openApi } = await import("./api.ts");
  const { awaitProcessing, uploadSarif } = await import("./code-scanning.ts");
  const api = openApi(args.githubToken, context.apiUrl);
  const id = await attempt("upload to code scanning", deadline, () =>
    uploadSarif(api, context, analysis, written.sarif),
  );
  if (id) await attempt("confirm the upload to code scanning", deadline, () => awaitProcessing(api, context, id));
}

/** GitHub's clients cannot all be aborted, so a step that runs out of time is left behind for the exit to end. */
async function attempt<T>(goal: string, deadline: Deadline, step: () => Promise<T>): Promise<T | undefined> {
  const signal = deadline.publishing;
  try {
    signal.throwIfAborted();
    const timeout = sleep(LONGEST_STEP_MS, undefined, { signal }).then(() => {
      throw new Error("GitHub did not answer in time. Run the job again.");
    });
    return await Promise.race([step(), timeout]);
  } catch (error) {
    if (!deadline.cancelled()) warn(goal, messageOf(signal.aborted ? signal.reason : error));
    return undefined;
  }
}

function warn(goal: string, cause: string): void {
  annotate("warning", `Could not ${goal}. ${cause}`);
}
