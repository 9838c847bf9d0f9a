// A model's reply as plain JSON, and back.
import type { Reply, ToolCall } from "../model/model.ts";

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
