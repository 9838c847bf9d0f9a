import { homedir } from "node:os";
import { UsageError } from "../base/errors.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Args } from "../options/args.ts";
import { resolveEndpoint } from "../options/endpoint/resolve.ts";
import { tell } from "./streams.ts";

const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];

export function findEndpoint(args: Args, warn?: (message: string) => void): Endpoint | undefined {
  const { env } = process;
  const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
  return resolveEndpoint(args, { env, home: inCi ? undefined : homedir(), warn });
}

/** Whoever types a command wants a review, so here a missing key is a mistake and no reason to skip. */
export function requireEndpoint(args: Args): Endpoint {
  const endpoint = findEndpoint(args, (message) => tell(`warning: ${message}`));
  if (endpoint) return endpoint;
  if (args.llmUrl) throw new UsageError(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
  throw new UsageError(
    "No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.",
  );
}
