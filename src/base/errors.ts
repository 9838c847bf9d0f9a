export const UNFINISHED_REASONS = [
  "budget",
  "deadline",
  "provider",
  "model",
  "input",
  "cancelled",
  "internal",
] as const;
export type UnfinishedReason = (typeof UNFINISHED_REASONS)[number];

export interface Warning {
  file?: string;
  type: string;
  message: string;
}

/** A mistake in how the tool was called or configured: exit 2. The message names the cause and says what to change. */
export class UsageError extends Error {}

/** Work ended early for a known reason. It is the `reason` of every abort signal that we create. */
export class Halt extends Error {
  readonly reason: UnfinishedReason;

  constructor(reason: UnfinishedReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The provider refused the key, the model or the account. No request can succeed, so the whole run stops. */
export class FatalProviderError extends Halt {
  constructor(message: string) {
    super("provider", message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
