// Uploading to code scanning.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { messageOf } from "../../base/errors.ts";
import { type SarifOptions, toSarif } from "../../report/sarif.ts";
import type { Review } from "../../result/review.ts";
import { versionOf } from "./analyses.ts";
import { explained, type Hub, statusOf } from "./api.ts";
import { log } from "./log.ts";
import type { Analysis } from "./scope.ts";

/** Only its wording tells this 403 from a missing permission. */
const SWITCHED_OFF = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
const POLL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30];
const NEED = { permission: "security-events: write", optOut: "upload-sarif: false" };

/** Runs calls to code scanning. Where it is switched off the answer is `off`; a refusal is thrown with its cure. */
export async function scanning<T>(hub: Hub, calls: () => Promise<T>): Promise<T | "off"> {
  try {
    return await calls();
  } catch (error) {
    if (SWITCHED_OFF.test(messageOf(error))) return "off";
    throw new Error(explained(error, hub, NEED));
  }
}

/** Returns the upload's id. */
export async function uploadSarif(
  { api, at }: Hub,
  { ref, commit }: Analysis,
  review: Review,
  options: SarifOptions,
  unreviewedSince?: string,
): Promise<string | undefined> {
  const sarif = toSarif(review, options);
  // GitHub discards a run that calls itself unsuccessful. A partial review is safe: it carries what it did not see.
  const runs = sarif.runs.map(({ invocations: _, tool, ...run }) => ({
    ...run,
    tool: { driver: { ...tool.driver, semanticVersion: versionOf(review, unreviewedSince) } },
  }));
  const packed = gzipSync(JSON.stringify({ ...sarif, runs })).toString("base64");
  const { data } = await api.rest.codeScanning.uploadSarif({ ...at, commit_sha: commit, ref, sarif: packed });
  log(`Uploaded the findings to code scanning, for ${ref}.`);
  return data.id;
}

/** GitHub accepts an upload before it has read it, and may still reject it. */
export async function awaitProcessing({ api, at }: Hub, id: string): Promise<void> {
  for (const seconds of POLL_SECONDS) {
    await sleep(seconds * 1000);
    const response = await api.rest.codeScanning.getSarif({ ...at, sarif_id: id }).catch((error) => {
      // An upload can be unknown for a moment.
      if (statusOf(error) !== 404) throw error;
    });
    const { processing_status: status, errors } = response?.data ?? {};
    if (status === "failed") throw new Error(`GitHub rejected the file: ${errors?.join("; ")}.`);
    if (status === "complete") return log("Code scanning has processed the findings.");
  }
  log("Code scanning is still processing the findings. Its alerts will appear when it is done.");
}
