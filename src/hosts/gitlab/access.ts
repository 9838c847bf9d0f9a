// The model and the repository, opened with the job's credentials.
import { resolve } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { type Git, openGit } from "../../git/git.ts";
import { connect } from "../../model/connect.ts";
import type { Args } from "../../options/args.ts";
import { describeEndpoint, endpointWithToken, resolveEndpoint } from "../../options/endpoint/resolve.ts";
import type { Environment } from "../../options/option.ts";
import type { Ports } from "../../review/job.ts";
import type { Context } from "./context.ts";
import { log, warn } from "./log.ts";

export function openModel(args: Args, { mergeRequest }: Context, env: Environment): Ports["llm"] {
  if (mergeRequest?.draft && args.drafts === "skip") return "draft";
  const endpoint = mergeRequest?.inFork ? endpointWithToken(args, env) : resolveEndpoint(args, { env });
  if (endpoint) {
    log(`Model: ${describeEndpoint(endpoint)}.`);
    return { endpoint, model: connect(endpoint) };
  }
  if (!mergeRequest?.inFork) {
    throw new UsageError(
      "No model is configured. Add your API key as the masked CI/CD variable OCR_LLM_TOKEN. " +
        'If it is there, clear "Protect variable": merge request pipelines do not get protected variables.',
    );
  }
  warn(
    "This change was not reviewed: the pipeline runs in a fork, which lacks the model's key. " +
      "A member of the parent project can run it there, from the merge request's Pipelines tab.",
  );
  return "no-credentials";
}

/** The runner's credentials and certificates may be gone from the clone, and never cover a fork's parent. */
export function openCheckout(args: Args, context: Context, env: Environment, signal: AbortSignal): Promise<Git> {
  const { workspace, serverUrl, jobToken, caFile } = context;
  const credentials = Buffer.from(`gitlab-ci-token:${jobToken}`).toString("base64");
  const fetchConfig = {
    ...(jobToken && { [`http.${serverUrl}/.extraHeader`]: `Authorization: Basic ${credentials}` }),
    ...(caFile && { [`http.${serverUrl}/.sslCAInfo`]: caFile }),
  };
  const dir = resolve(workspace, args.repo ?? ".");
  return openGit(dir, { env: { ...env, OCR_GITLAB_TOKEN: undefined }, signal, fetchConfig, workspace });
}
