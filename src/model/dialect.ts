import type { ModelRequest, ToolCall, Usage } from "./model.ts";
import type { SdkOptions } from "./sdk.ts";

/** What differs between protocols. Each is one file, which alone loads its SDK. */
export interface Dialect {
  headers: Record<string, string>;
  /** Fields that `send` leaves out or replaces once the endpoint has refused them, with the words of that refusal. */
  optionalFields: Record<string, RegExp>;
  /** Makes one request through the SDK, and resolves with the reply's JSON. */
  send(request: ModelRequest, setup: Setup): Promise<unknown>;
  /** Unset if the JSON is no reply in this protocol. */
  readTurn(json: unknown): Turn | undefined;
  readUsage(json: unknown): Usage | undefined;
}

export interface Setup {
  url: URL;
  model: string;
  extraBody: Record<string, unknown>;
  /** The optional fields that the endpoint has refused. */
  refused: ReadonlySet<string>;
  sdk: SdkOptions;
}

export interface Turn {
  text: string;
  calls: ToolCall[];
  native: unknown;
  truncated: boolean;
  /** The model or a content filter would not answer. Whatever came before that is no answer either. */
  declined: boolean;
  /** The provider's name for the policy that it was declined under. */
  policy?: string;
}
