import { readApiError, toModelError } from "./api-errors.ts";
import { initialCapabilities, learn, lessonFrom, sendableFields } from "./capabilities.ts";
import type { Endpoint, Protocol } from "./endpoint.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";
import type { ProviderAdapter } from "./providers/adapter.ts";
import { callReader, recoverCalls } from "./repair.ts";
import { toReply } from "./reply.ts";
import { throughSdk } from "./sdk.ts";
import type { Post } from "./transport.ts";

/** So many bare 403s with never a reply are about the caller after all, not about what the requests hold. */
const MAX_FORBIDDEN = 16;

const ADAPTERS: Record<Protocol, () => Promise<{ adapter: ProviderAdapter }>> = {
  anthropic: () => import("./providers/anthropic.ts"),
  openai: () => import("./providers/openai-chat.ts"),
  "openai-responses": () => import("./providers/openai-responses.ts"),
};

/**
 * Returns at once; the protocol's SDK loads meanwhile. A call makes one request that can cost anything: it repeats
 * only one that was refused for a field or a limit that it can do without.
 */
export function connect(endpoint: Endpoint): Model {
  const loading = Promise.all([ADAPTERS[endpoint.protocol](), import("./transport.ts")]).then(
    ([{ adapter }, { openTransport }]) => converse(endpoint, adapter, openTransport(endpoint, adapter.headers)),
  );
  // A failure to load is for the first call to report, and there may be none.
  loading.catch(() => {});
  return { complete: async (request, signal) => (await loading).complete(request, signal) };
}

function converse(endpoint: Endpoint, adapter: ProviderAdapter, post: Post): Model {
  const url = new URL(endpoint.url);
  let capabilities = initialCapabilities(endpoint.extraBody);
  let admitted = false;
  let forbidden = 0;

  async function complete(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const sent = {
      refused: capabilities.refused,
      outputLimit: Math.min(capabilities.outputLimit, request.maxOutputTokens),
    };
    const extraBody = sendableFields(endpoint.extraBody, request);
    const setup = { url, model: endpoint.model, extraBody, refused: sent.refused };
    const { answer, json } = await throughSdk(
      (sdk) => adapter.send({ ...request, maxOutputTokens: sent.outputLimit }, { ...setup, sdk }),
      (body) => post(body, signal),
    );
    const usage = adapter.readUsage(json);
    const apiError = readApiError(answer);
    if (!apiError) {
      admitted = true;
      const turn = adapter.readTurn(json, callReader(request.tools));
      return toReply(turn && recoverCalls(turn, request, adapter), usage);
    }

    const error = toModelError(apiError, endpoint, usage);
    if (apiError.status === 403 && !admitted && ++forbidden >= MAX_FORBIDDEN) {
      const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
      throw new ModelError("fatal", message, error.facts);
    }
    const adaptable = error.kind === "rejected" && error.facts.cost === "nothing";
    const lesson = adaptable && lessonFrom(apiError, sent, adapter);
    if (!lesson) throw error;
    capabilities = learn(capabilities, lesson);
    return complete(request, signal);
  }

  return { complete };
}
