import { readComplaint } from "./complaint.ts";
import type { Dialect } from "./dialect.ts";
import type { Endpoint, Protocol } from "./endpoint.ts";
import { firstHabits, learn, lessonFrom, sendableFields } from "./habits.ts";
import { type Model, ModelError, type ModelRequest, type Reply } from "./model.ts";
import { toModelError } from "./refusal.ts";
import { callReader, recoverCalls } from "./repair.ts";
import { toReply } from "./reply.ts";
import { throughSdk } from "./sdk.ts";
import type { Post } from "./transport.ts";

/** So many bare 403s with never a reply are about the caller after all, not about what the requests hold. */
const MOST_FORBIDDEN = 16;

const DIALECTS: Record<Protocol, () => Promise<{ dialect: Dialect }>> = {
  anthropic: () => import("./anthropic.ts"),
  openai: () => import("./openai-chat.ts"),
  "openai-responses": () => import("./openai-responses.ts"),
};

/**
 * Returns at once; the protocol's SDK loads meanwhile. A call makes one request that can cost anything: it repeats
 * only one that was refused for a field or a limit that it can do without.
 */
export function connect(endpoint: Endpoint): Model {
  const loading = Promise.all([DIALECTS[endpoint.protocol](), import("./transport.ts")]).then(
    ([{ dialect }, { openTransport }]) => converse(endpoint, dialect, openTransport(endpoint, dialect.headers)),
  );
  // A failure to load is for the first call to report, and there may be none.
  loading.catch(() => {});
  return { complete: async (request, signal) => (await loading).complete(request, signal) };
}

function converse(endpoint: Endpoint, dialect: Dialect, post: Post): Model {
  const url = new URL(endpoint.url);
  let habits = firstHabits(endpoint.extraBody);
  let admitted = false;
  let forbidden = 0;

  async function complete(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const sent = { refused: habits.refused, outputLimit: Math.min(habits.outputLimit, request.maxOutputTokens) };
    const extraBody = sendableFields(endpoint.extraBody, request);
    const setup = { url, model: endpoint.model, extraBody, refused: sent.refused };
    const { answer, json } = await throughSdk(
      (sdk) => dialect.send({ ...request, maxOutputTokens: sent.outputLimit }, { ...setup, sdk }),
      (body) => post(body, signal),
    );
    const usage = dialect.readUsage(json);
    const complaint = readComplaint(answer);
    if (!complaint) {
      admitted = true;
      const turn = dialect.readTurn(json, callReader(request.tools));
      return toReply(turn && recoverCalls(turn, request, dialect), usage);
    }

    const error = toModelError(complaint, endpoint, usage);
    if (complaint.status === 403 && !admitted && ++forbidden >= MOST_FORBIDDEN) {
      const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
      throw new ModelError("fatal", message, error.facts);
    }
    const adaptable = error.kind === "rejected" && error.facts.cost === "nothing";
    const lesson = adaptable && lessonFrom(complaint, sent, dialect);
    if (!lesson) throw error;
    habits = learn(habits, lesson);
    return complete(request, signal);
  }

  return { complete };
}
