// Turns an endpoint into a `Model`. An adapter writes each request body and reads each reply; a provider sends it.
import { parseJson } from "../base/json.ts";
import { type ProviderAdapter, toReply } from "./adapters/adapter.ts";
import { type ApiErrorResponse, numberIn, readApiError, toModelError } from "./api-errors.ts";
import type { Endpoint, Protocol } from "./endpoint.ts";
import type { OnSecret } from "./login/credentials.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";
import type { Provider, Send } from "./providers/provider.ts";
import { callReader, recoverCalls } from "./repair.ts";

/** The first row that serves the endpoint is used, and only its SDK is loaded. */
const PROVIDERS: { serves(endpoint: Endpoint): boolean; load(): Promise<{ provider: Provider }> }[] = [
  { serves: ({ cloud }) => cloud?.invokeModel === true, load: () => import("./providers/bedrock-runtime.ts") },
  { serves: ({ cloud }) => cloud?.name === "bedrock", load: () => import("./providers/bedrock.ts") },
  { serves: ({ cloud }) => cloud?.name === "vertex", load: () => import("./providers/vertex.ts") },
  { serves: ({ cloud }) => cloud?.name === "foundry", load: () => import("./providers/foundry.ts") },
  { serves: ({ protocol }) => protocol === "anthropic", load: () => import("./providers/anthropic.ts") },
  { serves: ({ protocol }) => protocol.startsWith("openai"), load: () => import("./providers/openai.ts") },
];

const ADAPTERS: Record<Protocol, () => Promise<{ adapter: ProviderAdapter }>> = {
  anthropic: () => import("./adapters/anthropic.ts"),
  openai: () => import("./adapters/openai-chat.ts"),
  "openai-responses": () => import("./adapters/openai-responses.ts"),
};

/** After this many 403s and no reply at all, the caller is blocked, and not just the content of some requests. */
const MAX_FORBIDDEN = 16;

/**
 * Returns at once, while the SDK loads in the background. Each call makes at most one request that can cost anything.
 * It is repeated here only if the endpoint refused an optional field or the output limit; `retry.ts` has the retries.
 */
export function connect(endpoint: Endpoint, onSecret?: OnSecret): Model {
  const loading = load(endpoint, onSecret);
  // The first call reports a failure to load. If there is no call, it is not an unhandled rejection.
  loading.catch(() => {});
  return { complete: async (request, signal) => (await loading).complete(request, signal) };
}

async function load(endpoint: Endpoint, onSecret?: OnSecret): Promise<Model> {
  const row = PROVIDERS.find(({ serves }) => serves(endpoint));
  if (!row) throw new Error(`No provider serves the protocol ${endpoint.protocol}.`);
  const [{ adapter }, { provider }, { createSender }] = await Promise.all([
    ADAPTERS[endpoint.protocol](),
    row.load(),
    import("./providers/provider.ts"),
  ]);
  const send = endpoint.login
    ? (await import("./login/sender.ts")).createLoginSender(provider, endpoint, endpoint.login, onSecret)
    : createSender(provider, endpoint);
  // Each model has its own limits to learn.
  const models = new Map<string, Model>();
  return {
    complete(request, signal) {
      const name = request.model ?? endpoint.model;
      const model = models.get(name) ?? createModel({ ...endpoint, model: name }, adapter, send);
      models.set(name, model);
      return model.complete(request, signal);
    },
  };
}

function createModel(endpoint: Endpoint, adapter: ProviderAdapter, send: Send): Model {
  const url = new URL(endpoint.url);
  let capabilities = initialCapabilities(endpoint.extraBody);
  let everAccepted = false;
  let forbiddenCount = 0;

  async function complete(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const { refused } = capabilities;
    const outputLimit = Math.min(capabilities.outputLimit, request.maxOutputTokens);
    const settings = { url, model: endpoint.model, refused };
    const body = adapter.writeRequest({ ...request, maxOutputTokens: outputLimit }, settings);
    const response = await send({ ...extraFields(endpoint.extraBody, request), ...body }, signal);

    const json = response.status < 300 ? parseJson(response.text) : undefined;
    const usage = adapter.readUsage(json);
    const apiError = readApiError(response);
    if (!apiError) {
      everAccepted = true;
      const turn = adapter.readTurn(json, callReader(request.tools));
      return toReply(turn && recoverCalls(turn, request, adapter), usage);
    }

    const error = toModelError(apiError, endpoint, usage);
    if (apiError.status === 403 && !everAccepted && ++forbiddenCount >= MAX_FORBIDDEN) {
      const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
      throw new ModelError("fatal", message, error.facts);
    }
    const canResend = error.kind === "rejected" && error.facts.cost === "nothing";
    const limits = canResend && limitsNamedIn(apiError, { refused, outputLimit }, adapter);
    if (!limits) throw error;
    capabilities = {
      refused: new Set([...capabilities.refused, ...limits.refused]),
      outputLimit: Math.min(capabilities.outputLimit, limits.outputLimit),
    };
    return complete(request, signal);
  }

  return { complete };
}

/** What an endpoint accepts. Each resend narrows it, so resending cannot go on for ever. */
export interface EndpointCapabilities {
  /** The adapter's optional fields that the endpoint has refused. */
  refused: ReadonlySet<string>;
  outputLimit: number;
}

const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** Servers refuse these in a request that has no tools. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];

/** An output cap in `llm-extra-body` can lower ours but never raise it, since the budget reserves by ours. */
function initialCapabilities(extraBody: Record<string, unknown>): EndpointCapabilities {
  const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
  return { refused: new Set(), outputLimit: Math.min(...caps) };
}

/** The fields of `llm-extra-body` that may go with this request. */
function extraFields(extraBody: Record<string, unknown>, { tools }: ModelRequest): Record<string, unknown> {
  const omitted = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
  return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !omitted.includes(name)));
}

const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
  /> ?(\d+), which is the maximum/,
  /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
  /\[1, ?(\d+)\]/,
];

/** The output limit or optional fields that an error objects to. Undefined if the request already kept to them. */
export function limitsNamedIn(
  { status, details }: ApiErrorResponse,
  sent: EndpointCapabilities,
  adapter: ProviderAdapter,
): EndpointCapabilities | undefined {
  if (status !== 400 && status !== 422) return undefined;
  const outputLimit = ABOUT_OUTPUT.test(details) ? numberIn(details, OUTPUT_LIMIT) : undefined;
  if (outputLimit) return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
  const fields = Object.entries(adapter.optionalFields)
    .filter(([field, pattern]) => !sent.refused.has(field) && pattern.test(details))
    .map(([field]) => field);
  return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
}
