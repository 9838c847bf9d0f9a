import { Halt, UsageError } from "../base/errors.ts";
import { formatTime, formatTokens } from "../base/format.ts";
import { connect } from "../model/connect.ts";
import { ModelError } from "../model/model.ts";
import { probe } from "../model/probe.ts";
import type { Args } from "../options/args.ts";
import { describeEndpoint } from "../options/endpoint/resolve.ts";
import { requireEndpoint } from "./endpoint.ts";
import { print } from "./streams.ts";

/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
export async function llmTestCommand(args: Args): Promise<number> {
  const endpoint = requireEndpoint(args);
  const model = connect(endpoint);
  await print(`Model: ${describeEndpoint(endpoint)}.`);

  const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(explain);
  const spent = usage
    ? `It reported ${formatTokens(usage.input + usage.output)} tokens.`
    : "It reported no usage, so token-budget will count each call at its upper bound.";
  await print(`OK: the model called a tool and took its result in ${formatTime(elapsedMs)}. ${spent}`);
  return 0;
}

function explain(error: unknown): never {
  if (!(error instanceof ModelError)) throw error;
  const mayPass = error.kind === "transient" || error.kind === "empty";
  throw mayPass ? new Halt("provider", error.message) : new UsageError(error.message);
}
