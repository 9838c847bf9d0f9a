// Requests, replies and failures as plain JSON, and back.

import type { UnfinishedReason } from "../base/errors.ts";
import { FatalProviderError, Halt, messageOf } from "../base/errors.ts";
import type { ModelErrorFacts, ModelErrorKind, ModelRequest, Reply, ToolCall, UserMessage } from "../model/model.ts";
import { ModelError } from "../model/model.ts";

/** The texts of a message, in the order that they are sent. */
export function textsOf({ results = [], shared, text }: UserMessage): string[] {
  return [...results.map((result) => result.text), ...[shared, text].filter((each) => each !== undefined)];
}

/** One tool a line. */
export function toolsOf({ tools }: ModelRequest): string {
  return tools.map((tool) => JSON.stringify(tool)).join("\n");
}

export interface StoredReply extends Pick<Reply, "truncated" | "usage"> {
  text: string;
  calls: ToolCall[];
  /** The size of the reply in its protocol's own form, thinking included. */
  native_bytes: number;
}

export function storeReply({ message, truncated, usage }: Reply): StoredReply {
  const native_bytes = Buffer.byteLength(JSON.stringify(message.native));
  return { text: message.text, calls: [...message.calls], truncated, usage, native_bytes };
}

export function restoreReply({ text, calls, truncated, usage, native_bytes }: StoredReply): Reply {
  // Nothing is sent, so only its size matters: it counts against the context window. Two bytes are the quotes.
  const native = " ".repeat(Math.max(0, native_bytes - 2));
  return { message: { role: "assistant", text, calls, native }, truncated, usage };
}

export interface StoredHalt {
  reason: UnfinishedReason;
  message: string;
  /** Set for a `FatalProviderError`. */
  refusal?: true;
}

export type StoredError =
  StoredHalt | { kind: ModelErrorKind; message: string; cost: ModelErrorFacts["cost"]; context_window?: number };

export function storeHalt(halt: Halt): StoredHalt {
  return { reason: halt.reason, message: halt.message, ...(halt instanceof FatalProviderError && { refusal: true }) };
}

export function restoreHalt({ reason, message, refusal }: StoredHalt): Halt {
  return refusal ? new FatalProviderError(message) : new Halt(reason, message);
}

export function storeError(error: unknown): StoredError {
  if (error instanceof Halt) return storeHalt(error);
  if (!(error instanceof ModelError)) return { reason: "internal", message: messageOf(error) };
  return {
    kind: error.kind,
    message: error.message,
    cost: error.facts.cost,
    context_window: error.facts.contextWindow,
  };
}

export function restoreError(stored: StoredError): Error {
  if ("reason" in stored) return restoreHalt(stored);
  return new ModelError(stored.kind, stored.message, { cost: stored.cost, contextWindow: stored.context_window });
}
