// Failures as plain JSON, and back.
import { FatalProviderError, Halt, messageOf } from "../errors.ts";
import { ModelError } from "../model/model.ts";
import type { StoredError, StoredHalt } from "./entries.ts";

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
