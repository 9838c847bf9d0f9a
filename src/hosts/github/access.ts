// The model and the repository, opened with the job's credentials. Each secret is masked before it is used.
import { resolve } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { type Git, openGit } from "../../git/git.ts";
import { connect } from "../../model/connect.ts";
import type { Args } from "../../options/args.ts";
import { describeEndpoint, endpointWithToken, resolveEndpoint, secretsOf } from "../../options/endpoint/resolve.ts";
import type { Environment } from "../../options/option.ts";
import type { Ports } from "../../review/job.ts";
import { type Hub, openHub } from "./api.ts";
import type { Context } from "./context.ts";
import { annotate, log, mask } from "./log.ts";

export function openModel(args: Args, { restricted, pullRequest }: Context, env: Environment): Ports["llm"] {
  if (pullRequest?.draft && args.drafts === "skip") return "draft";
  const endpoint = restricted ? endpointWithToken(args, env) : resolveEndpoint(args, { env });
  if (!endpoint && !restricted) {
    throw new UsageError(
      "No model is configured. Set the input llm-token to a secret that holds your API key. " +
        "If it is set, check the secret's name: GitHub passes an unknown secret as empty.",
    );
  }
  if (!endpoint) {
    annotate(
      "notice",
      "This change was not reviewed: GitHub withholds the model's key from runs of forks and Dependabot. " +
        "Push the branch to this repository or, for Dependabot, add the key as a Dependabot secret.",
    );
    return "no-credentials";
  }
  mask(secretsOf(endpoint));
  log(`Model: ${describeEndpoint(endpoint)}.`);
  return { endpoint, model: connect(endpoint) };
}

/** Undefined where no feature needs the API, or there is no token for it. */
export function openGitHub(args: Args, context: Context): Hub | undefined {
  if (!args.uploadSarif && args.comments === "off") return undefined;
  if (args.githubToken) return openHub(args.githubToken, context);
  annotate(
    "warning",
    "The input github-token is empty, so there are no comments, alerts or dismissals. Leave it unset.",
  );
  return undefined;
}

/** After `persist-credentials: false` the checkout cannot fetch by itself, so git gets the token to try with. */
export function openCheckout(args: Args, context: Context, env: Environment, signal: AbortSignal): Promise<Git> {
  const { workspace } = context;
  const dir = resolve(workspace, args.repo ?? ".");
  if (!args.githubToken) return openGit(dir, { env, signal, workspace });
  const credentials = Buffer.from(`x-access-token:${args.githubToken}`).toString("base64");
  mask([credentials]);
  const fetchConfig = { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` };
  return openGit(dir, { env, signal, fetchConfig, workspace });
}
