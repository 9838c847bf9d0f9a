// Some servers, Ollama among them, cut a prompt that exceeds their context window and answer as if nothing happened.
// The only sign is a low input count. An efficient tokenizer or an unreported prompt cache gives one too, so a low
// count is checked: the same request is sent with padding, which a server that reads everything must count.
import { randomUUID } from "node:crypto";
import { type Message, type Model, ModelError, type ModelRequest, type Reply, type Usage } from "./model.ts";

/** Bytes per token in code and English lie in this range. */
const MIN_BYTES_PER_TOKEN = 2.5;
const MAX_BYTES_PER_TOKEN = 5;
/** No server has a smaller window, so a lower count is a gateway's made-up number. */
export const MIN_WINDOW = 1_024;
/** Hundreds of tokens for any tokenizer. */
const PADDING = `Ignore these numbers: ${Array.from({ length: 256 }, (_, number) => number).join(" ")}\n\n`;
const MIN_PADDING_TOKENS = 100;
/** Bytes predict tokens poorly for a short turn. */
const GROWTH_TOLERANCE_TOKENS = 30;

export interface TruncationCheck {
  /** The model, rejecting with an `overflow` where the server did not read the whole request. */
  wrap(model: Model): Model;
}

interface Size {
  bytes: number;
  tokens: number;
}

/** One check serves a whole pool, so that what a test has shown about the server is not tested again. */
export function createTruncationCheck(): TruncationCheck {
  /** For each reply, the size of the request that led to it. */
  const requestSizes = new WeakMap<Message, Size>();
  /** The counts at which the server is known to cut. */
  const knownCutCounts = new Set<number>();
  let largestCount = 0;
  /** The largest request that a test has shown to be read whole. */
  let verifiedBytes = 0;

  async function confirmCut(model: Model, request: ModelRequest, sent: Size, signal: AbortSignal): Promise<boolean> {
    if (knownCutCounts.has(sent.tokens)) return true;
    if (sent.bytes <= verifiedBytes) return false;

    let tokens = sent.tokens;
    // The first test may count more only because it missed the cache. If its count is still low, a second one decides.
    for (const paddings of [1, 2]) {
      const padded = await countInput(model, withPadding(request, paddings), signal);
      if (padded === undefined) return false;
      if (padded < tokens + MIN_PADDING_TOKENS) {
        if (padded === tokens) knownCutCounts.add(tokens);
        return true;
      }
      tokens = padded;
      if (!isLow({ bytes: sent.bytes, tokens })) break;
    }
    verifiedBytes = Math.max(verifiedBytes, sent.bytes);
    return false;
  }

  return {
    wrap: (model) => ({
      async complete(request, signal) {
        const reply = await model.complete(request, signal);
        if (!reply.usage) return reply;
        const sent = { bytes: textBytes(request), tokens: reply.usage.input };
        largestCount = Math.max(largestCount, sent.tokens);
        // `counted` is unset once the history has been rewritten, and the previous request is then not comparable.
        const lastReply = request.counted && request.messages.at(-2);
        const before = lastReply && requestSizes.get(lastReply);
        const suspect = isLow(sent) || (before && grewTooLittle(before, sent, request, reply));
        if (suspect && (await confirmCut(model, request, sent, signal))) throw cutError(reply.usage, largestCount);
        requestSizes.set(reply.message, sent);
        return reply;
      },
    }),
  };
}

function isLow({ bytes, tokens }: Size): boolean {
  // A cut prompt often counts a power of two: the window, the window less one, or (Ollama) half the window plus two.
  const fillsWindow = [tokens, tokens + 1, tokens - 2].some((size) => size > MIN_WINDOW && Math.log2(size) % 1 === 0);
  return tokens >= MIN_WINDOW && (tokens < bytes / MAX_BYTES_PER_TOKEN || fillsWindow);
}

/** If a server drops the oldest messages, its count grows less than the conversation did. */
function grewTooLittle(before: Size, sent: Size, request: ModelRequest, reply: Reply): boolean {
  if (before.tokens < MIN_WINDOW) return false;
  const [tokens, bytes] = [sent.tokens - before.tokens, sent.bytes - before.bytes];
  if (tokens < bytes / MAX_BYTES_PER_TOKEN - GROWTH_TOLERANCE_TOKENS) return true;
  // Long tool results can hide the loss of a short task. Test for that only on a server known to drop messages.
  const taskBytes = textBytes({ system: "", tools: [], messages: request.messages.slice(0, 1) });
  return reply.dropsMessages === true && tokens < (bytes - taskBytes) / MIN_BYTES_PER_TOKEN;
}

/** The padding joins the first message, which is the first to be dropped. A new first line defeats a prompt cache. */
function withPadding({ key: _, counted: __, ...request }: ModelRequest, paddings: number): ModelRequest {
  const messages = request.messages.map((message, index) =>
    index === 0 ? { ...message, text: PADDING.repeat(paddings) + (message.text ?? "") } : message,
  );
  const system = `${randomUUID().slice(0, 8)}\n${request.system}`;
  return { ...request, system, messages, staleTurns: Math.floor(messages.length / 2) };
}

/** Undefined if the server gives no count. One that refuses the padded request does not cut in silence. */
async function countInput(model: Model, request: ModelRequest, signal: AbortSignal): Promise<number | undefined> {
  try {
    return (await model.complete(request, signal)).usage?.input;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (error.kind === "overflow" || error.kind === "rejected") return undefined;
    if (typeof error.facts.cost === "object") return error.facts.cost.input;
    if (error.kind === "refused") return undefined;
    throw error;
  }
}

/** Excludes thinking, which many servers leave out of the prompt. */
function textBytes({ system, tools, messages }: Pick<ModelRequest, "system" | "tools" | "messages">): number {
  const texts = messages.flatMap((message) =>
    message.role === "user"
      ? [message.shared, message.text, ...(message.results ?? []).map(({ text }) => text)]
      : [message.text, ...message.calls.map((call) => call.arguments)],
  );
  return Buffer.byteLength([system, JSON.stringify(tools), ...texts].join(""));
}

/** The server's window is at least the most that it has ever counted. */
function cutError(usage: Usage, contextWindow: number): ModelError {
  const message =
    `The server cut the prompt and read only ${usage.input} tokens of it. ` +
    "Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH), and set context-window to the same number.";
  return new ModelError("overflow", message, { cost: usage, contextWindow });
}
