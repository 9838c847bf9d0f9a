// Finds the model's endpoint for a command.

import { homedir } from "node:os";
import { UsageError } from "../base/errors.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { PricedEndpoint } from "../model/price-table.ts";
import type { Args } from "../options/args.ts";
import { resolveEndpoint } from "../options/endpoint/resolve.ts";
import { vendorAt, vendorOf } from "../options/endpoint/url.ts";
import { printStderr } from "./streams.ts";

const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];

export function findEndpoint(args: Args, warn?: (message: string) => void): Endpoint | undefined {
  const { env } = process;
  const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
  return resolveEndpoint(args, { env, home: inCi ? undefined : homedir(), warn });
}

/** A preview needs no key, so it prices the model that the options point to even if they do not name an endpoint. */
export function endpointToPrice(args: Args): PricedEndpoint {
  try {
    const endpoint = findEndpoint(args);
    if (endpoint) return endpoint;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  const vendor = (args.llmUrl && vendorAt(new URL(args.llmUrl))) || vendorOf(args.llmProtocol ?? "anthropic");
  return { model: args.llmModel ?? vendor.model, url: args.llmUrl, extraBody: args.llmExtraBody ?? {} };
}

/** In CI a missing key skips the review. On the command line it is an error. */
export function requireEndpoint(args: Args): Endpoint {
  const endpoint = findEndpoint(args, (message) => printStderr(`warning: ${message}`));
  if (endpoint) return endpoint;
  if (args.llmUrl) throw new UsageError(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
  throw new UsageError(
    "No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.",
  );
}
