import type { ModelRequest, Reply, ToolCall, Usage } from "../model.ts";
import type { SdkOptions } from "../sdk.ts";

/** What differs between protocols. Each is one file, which alone loads its SDK. */
export interface ProviderAdapter {
  headers: Record<string, string>;
  /** Fields that `send` leaves out or replaces once the endpoint has refused them, with the words of that refusal. */
  optionalFields: Record<string, RegExp>;
  /** Makes one request through the SDK, and resolves with the reply's JSON. */
  send(request: ModelRequest, setup: Setup): Promise<unknown>;
  /** Unset if the JSON is no reply in this protocol. */
  readTurn(json: unknown, readCall: ReadCall): Turn | undefined;
  /** A turn's `native` form with `text`, which may be empty, in place of its own, and with `calls` added. */
  amendTurn(native: unknown, text: string, calls: readonly ToolCall[]): unknown;
  readUsage(json: unknown): Usage | undefined;
}

/** Makes a call of what the server sent for one. */
export type ReadCall = (id: unknown, name: unknown, args: unknown) => ToolCall;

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
  dropsMessages?: Reply["dropsMessages"];
  /** The server dropped a call that it could not parse. */
  malformedCall?: boolean;
  /** The model or a content filter would not answer. Whatever came before that is no answer either. */
  declined: boolean;
  /** The provider's name for the policy that it was declined under. */
  policy?: string;
}
