/** The port to a language model. Budget and retries are wrappers around it, so its callers know neither. */
export interface Model {
  /** Rejects with a `ModelError`, or with the signal's reason once that aborts. */
  complete(request: ModelRequest, signal: AbortSignal): Promise<Reply>;
}

/** Ordered from what most requests share to what fewest do, which is what providers' prompt caches reward. */
export interface ModelRequest {
  /** Empty when the answer should be text. */
  tools: readonly ToolSpec[];
  system: string;
  /** Starts and ends with a user message; user and assistant take turns. */
  messages: readonly Message[];
  maxOutputTokens: number;
  /** The model to ask in place of the endpoint's own: a fallback. */
  model?: string;
  /** Another model can take over, so a long outage is not waited out. It is not sent. */
  hasFallback?: boolean;
  /** The tool whose calls are also taken from a reply's text. It is not sent. */
  recoverable?: RecoverableTool;
  /** What the call is for. It is not sent. */
  phase?: Phase;
  /** Names the call in the log, across its retries. It is not sent. */
  key?: CallKey;
  /** What the provider last counted for this conversation, and how many messages that covers. It is not sent. */
  counted?: { tokens: number; messages: number };
  /** How many of the model's first turns were written before the history was last edited. It is not sent. */
  staleTurns?: number;
}

/** `last` is the turn that an agent gets to submit what it has when the budget ends. */
export const PHASES = ["plan", "main", "last", "summary", "requote", "verify"] as const;
export type Phase = (typeof PHASES)[number];

export interface CallKey {
  unit: string;
  phase: Phase;
  /** Counts the unit's calls of that phase, from 1. */
  call: number;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema of the arguments. */
  parameters: { type: "object"; [keyword: string]: unknown };
}

/** A tool that takes a list of items, as in `{ [list]: [{ [field]: … }] }`. */
export interface RecoverableTool {
  name: string;
  list: string;
  /** Every item has it, and little other JSON does. */
  field: string;
}

export type Message = UserMessage | AssistantMessage;

export interface UserMessage {
  role: "user";
  /** One result for each call of the assistant message before, in order. They are sent ahead of the text. */
  results?: readonly ToolResult[];
  /** Text that other conversations open with too. It is sent ahead of `text` and ends a cacheable prefix. */
  shared?: string;
  text?: string;
}

export interface AssistantMessage {
  role: "assistant";
  text: string;
  calls: readonly ToolCall[];
  /** The turn in the provider's own form, thinking included, as plain JSON. Adapters send this back. */
  native: unknown;
}

export interface ToolCall {
  /** Never empty, and unique within its conversation. */
  id: string;
  name: string;
  /** JSON text as the model wrote it, which may not parse. */
  arguments: string;
}

export interface ToolResult {
  callId: string;
  text: string;
  isError?: boolean;
}

/** A turn that holds text or calls; a reply with neither is a `ModelError`. */
export interface Reply {
  message: AssistantMessage;
  /** The turn was cut short, so its calls may be incomplete and must not be run. */
  truncated: boolean;
  /** The server is known to drop the oldest messages of a conversation that outgrows its window, and not say so. */
  dropsMessages?: true;
  /** Unset when the provider reported none, or only impossible counts. */
  usage?: Usage;
}

export interface Usage {
  /** Cache reads and writes included. */
  input: number;
  /** Thinking included. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

/**
 * - `transient`: the same request may work later (rate limit, overload, reset, timeout, a body that is no reply).
 * - `empty`: the model answered with neither text nor calls, or wrote a call that the server could not parse.
 * - `refused`: the model or a content filter declined this request. It would again, but another model may not.
 * - `overflow`: the request does not fit the model's context, so the server refused or cut it.
 * - `rejected`: the provider will never take this request, but may take others.
 * - `fatal`: no request will work (key, model name, credit, URL, certificate).
 */
export type ModelErrorKind = "transient" | "empty" | "refused" | "overflow" | "rejected" | "fatal";

export interface ModelErrorFacts {
  /** What the failed call cost: nothing if it was refused or never sent, `unknown` if it may have been served. */
  cost: Usage | "nothing" | "unknown";
  retryAfterMs?: number;
  /**
   * Set on a `transient` error that concerns every request, not just this one: the provider is `busy` (rate limit,
   * overload), was `unreachable`, or `dropped` a request that it had been sent.
   */
  providerState?: "busy" | "unreachable" | "dropped";
  /** The context window that an `overflow` names. */
  contextWindow?: number;
}

export class ModelError extends Error {
  readonly kind: ModelErrorKind;
  readonly facts: ModelErrorFacts;

  constructor(kind: ModelErrorKind, message: string, facts: ModelErrorFacts) {
    super(message);
    this.kind = kind;
    this.facts = facts;
  }
}
