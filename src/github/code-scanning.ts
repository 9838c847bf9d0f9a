import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { messageOf } from "../errors.ts";
import { type Api, statusOf } from "./api.ts";
import type { Context } from "./context.ts";
import { annotate, log } from "./log.ts";
import type { Analysis } from "./scope.ts";

/** Only its wording tells this 403 from a missing permission. */
const SWITCHED_OFF = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
const POLL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30];

/** Returns the upload's id, or nothing where code scanning is off. A refusal is thrown with its cure. */
export async function uploadSarif(
  api: Api,
  context: Context,
  { ref, commit }: Analysis,
  file: string,
): Promise<string | undefined> {
  const sarif = gzipSync(readFileSync(file)).toString("base64");
  try {
    const { data } = await api.rest.codeScanning.uploadSarif({
      ...ownerAndRepo(context),
      commit_sha: commit,
      ref,
      sarif,
    });
    log(`Uploaded the findings to code scanning, for ${ref}.`);
    return data.id;
  } catch (error) {
    if (!SWITCHED_OFF.test(messageOf(error))) throw new Error(`${messageOf(error)}. ${cureFor(error, context)}`);
    annotate(
      "notice",
      "Code scanning is off in this repository, so the findings are in the job summary. " +
        "Enable GitHub Code Security to get alerts, or set upload-sarif: false to hide this notice.",
    );
    return undefined;
  }
}

/** GitHub accepts an upload before it has read it, and may still reject it. */
export async function awaitProcessing(api: Api, context: Context, id: string): Promise<void> {
  for (const seconds of POLL_SECONDS) {
    await sleep(seconds * 1000);
    const response = await api.rest.codeScanning.getSarif({ ...ownerAndRepo(context), sarif_id: id }).catch((error) => {
      // An upload can be unknown for a moment.
      if (statusOf(error) !== 404) throw error;
    });
    const { processing_status: status, errors } = response?.data ?? {};
    if (status === "failed") throw new Error(`GitHub rejected the file: ${errors?.join("; ")}.`);
    if (status === "complete") return log("Code scanning has processed the findings.");
  }
  log("Code scanning is still processing the findings. Its alerts will appear when it is done.");
}

function cureFor(error: unknown, { restricted }: Context): string {
  const status = statusOf(error);
  if (status === 401) return "Check the input github-token.";
  if ((status !== 403 && status !== 404) || /rate limit/i.test(messageOf(error))) return "Run the job again.";
  if (restricted)
    return "A fork's or Dependabot's token lacks security-events: write; set upload-sarif: false for them.";
  return "Give the job the permission security-events: write, or set upload-sarif: false.";
}

function ownerAndRepo({ repository }: Context): { owner: string; repo: string } {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}
