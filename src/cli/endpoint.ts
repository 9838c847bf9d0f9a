// Finds the model's endpoint for a command, and tries it in `ocr llm test`.

import { homedir } from "node:os";
import { Halt, UsageError } from "../base/errors.ts";
import { formatTime, formatTokens } from "../base/format.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ModelError } from "../model/model.ts";
import type { PricedEndpoint } from "../model/price-table.ts";
import type { Args } from "../options/args.ts";
import { describeEndpoint, resolveEndpoint } from "../options/endpoint/resolve.ts";
import { vendorAt, vendorOf } from "../options/endpoint/url.ts";
import { print, printStderr } from "./streams.ts";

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

/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
export async function llmTestCommand(args: Args): Promise<number> {
  const endpoint = requireEndpoint(args);
  const [{ connect }, { probe }] = await Promise.all([import("../model/connect.ts"), import("../model/probe.ts")]);
  const model = connect(endpoint);
  await print(`Model: ${describeEndpoint(endpoint)}.`);

  const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(rethrowForExitCode);
  const spent = usage
    ? `It reported ${formatTokens(usage.input + usage.output)} tokens.`
    : "It reported no usage, so token-budget will count each call at its upper bound.";
  await print(`OK: the model called a tool and took its result in ${formatTime(elapsedMs)}. ${spent}`);
  return 0;
}

function rethrowForExitCode(error: unknown): never {
  if (!(error instanceof ModelError)) throw error;
  const isTemporary = error.kind === "transient" || error.kind === "empty";
  throw isTemporary ? new Halt("provider", error.message) : new UsageError(error.message);
}
