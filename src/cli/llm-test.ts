// `ocr llm test`: finds the faults of a model's settings before a review does, and says what to set.

import { Halt, UsageError } from "../base/errors.ts";
import { formatTime, formatTokens } from "../base/format.ts";
import { connect } from "../model/connect.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { type Model, ModelError } from "../model/model.ts";
import { listPrice } from "../model/price-table.ts";
import { type Probe, probe } from "../model/probe.ts";
import { probeWindow, type WindowProbe } from "../model/probe-window.ts";
import type { Args } from "../options/args.ts";
import { describeEndpoint } from "../options/endpoint/resolve.ts";
import { asFallbackAdvice, modelsToTry } from "../tasks/fallback.ts";
import { contextWindows, MIN_WINDOW } from "../tasks/window.ts";
import { requireEndpoint } from "./endpoint.ts";
import { print } from "./streams.ts";

/** The longest prompt for a model that may be paid for: a few cents, and enough to find a window of 4k or 8k. */
const PAID_PROMPT_TOKENS = 12_000;
const PRIVATE_HOST =
  /^(127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[(::1|f[cd].*)\]$)|^[\w-]+$|\.(local|internal)$/;

/** A failed request is not retried, so the first fault shows at once; `llm-timeout` bounds each. */
export async function llmTestCommand(args: Args, fullWindow: boolean): Promise<number> {
  const endpoint = requireEndpoint(args);
  const model = connect(endpoint);
  const { signal } = new AbortController();
  await print(`Model: ${describeEndpoint(endpoint)}.`);

  // With a review's output cap, since a thinking budget in the extra body must fit in it.
  const outputCap = contextWindows(args.contextWindow, args.maxOutputTokens)().outputCap();
  const { usage, elapsedMs } = await probeTools(model, endpoint, outputCap, signal).catch(rethrowForExitCode);
  const spent = usage
    ? `It reported ${formatTokens(usage.input + usage.output)} tokens.`
    : "It reported no usage, so token-budget will count each call at its upper bound.";
  await print(`OK: the model called a tool and took its result in ${formatTime(elapsedMs)}. ${spent}`);

  const maxPrompt = fullWindow || isOwnServer(endpoint) ? args.contextWindow : PAID_PROMPT_TOKENS;
  const window = await probeWindow(model, args.contextWindow, maxPrompt, signal);
  await print(describeWindow(window, args.contextWindow));

  for (const name of modelsToTry(endpoint.model, args.llmFallbackModel).slice(1)) {
    await print(`Fallback model: ${name}.`);
    const fallback: Model = { complete: (request, signal) => model.complete({ ...request, model: name }, signal) };
    await probe(fallback, signal, outputCap).catch((error) => {
      if (error instanceof ModelError) error.message = asFallbackAdvice(error.message);
      rethrowForExitCode(error);
    });
    await print("OK: it called a tool and took its result.");
  }
  return 0;
}

async function probeTools(model: Model, endpoint: Endpoint, outputCap: number, signal: AbortSignal): Promise<Probe> {
  try {
    return await probe(model, signal, outputCap);
  } catch (error) {
    // The window is smaller than the cap, and the next check says so.
    if (error instanceof ModelError && error.kind === "overflow") return probe(model, signal);
    if (!(error instanceof ModelError) || error.kind !== "rejected") throw error;
    const culprit = await refusedKeys(endpoint, signal);
    if (!culprit) throw error;
    throw new UsageError(
      `${error.message} It works without ${culprit}: remove that from llm-extra-body, or correct it.`,
    );
  }
}

/** For a server that does not say what it refuses. The test sends no code, so it may go without the user's fields. */
async function refusedKeys(endpoint: Endpoint, signal: AbortSignal): Promise<string | undefined> {
  const entries = Object.entries(endpoint.extraBody);
  const worksWith = (kept: typeof entries): Promise<boolean> =>
    probe(connect({ ...endpoint, extraBody: Object.fromEntries(kept) }), signal).then(
      () => true,
      () => false,
    );
  if (entries.length === 0 || !(await worksWith([]))) return undefined;
  const kept: typeof entries = [];
  const refused: string[] = [];
  for (const entry of entries) {
    if (await worksWith([...kept, entry])) kept.push(entry);
    else refused.push(`"${entry[0]}"`);
  }
  return refused.join(" and ");
}

/** A server without a login or on a private network, unless it is a gateway to a model that has a price. */
function isOwnServer(endpoint: Endpoint): boolean {
  if (endpoint.cloud || endpoint.login || listPrice({ ...endpoint, extraBody: {} }, new Date())) return false;
  return !endpoint.token || PRIVATE_HOST.test(new URL(endpoint.url).hostname);
}

/** Throws if the window is smaller than configured. */
function describeWindow(window: WindowProbe, configured: number): string {
  if (window.outcome === "unknown") return `Not checked: the context window. ${window.why}`;
  const { tokens } = window;
  if (window.outcome === "holds") {
    if (tokens >= configured) return `OK: the model's window holds context-window, ${formatTokens(configured)} tokens.`;
    const rest = `To try all of context-window, add --full-window, which costs up to ${formatTokens(configured)} tokens.`;
    return `OK: the model's window holds at least ${formatTokens(tokens)} tokens. ${rest}`;
  }
  const found = window.cuts
    ? `The server cuts a long prompt without saying so, and read only ${tokens} tokens of it`
    : `The model's window holds ${tokens} tokens`;
  const raise =
    "the server's window (OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama.cpp, --max-model-len for vLLM) " +
    "and set context-window to the same number";
  const hint =
    tokens < MIN_WINDOW
      ? `No review fits in that. Raise ${raise}.`
      : `Set context-window to ${tokens}, or raise ${raise}.`;
  throw new UsageError(`${found}, but context-window is ${configured}. ${hint}`);
}

function rethrowForExitCode(error: unknown): never {
  if (!(error instanceof ModelError)) throw error;
  throw error.kind === "transient" ? new Halt("provider", error.message) : new UsageError(error.message);
}
