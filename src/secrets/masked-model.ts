// Requests are made of masked text. This masks the rest of what a log holds: the answers, and what the host said.
import { parseJson } from "../base/json.ts";
import type { Model, ToolCall } from "../model/model.ts";
import { findSecrets, mask } from "./mask.ts";

/** Plain JSON with every text in it masked. `known` are the job's own tokens. */
export async function masked<T>(value: T, known: readonly string[]): Promise<T> {
  if (typeof value === "string") return mask(value, await findSecrets(value, known)) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return (await Promise.all(value.map((item) => masked(item, known)))) as T;
  const members = Object.entries(value).map(async ([key, member]) => [key, await masked(member, known)]);
  return Object.fromEntries(await Promise.all(members));
}

/** Answers are masked before an agent sees them, so that a log holds just what the review went by. */
export function maskedModel(model: Model, known: readonly string[]): Model {
  async function maskedCall(call: ToolCall): Promise<ToolCall> {
    const parsed = parseJson(call.arguments);
    if (parsed === undefined) return { ...call, arguments: await masked(call.arguments, known) };
    const json = JSON.stringify(await masked(parsed, known));
    return json === JSON.stringify(parsed) ? call : { ...call, arguments: json };
  }

  return {
    async complete(request, signal) {
      const { message, ...reply } = await model.complete(request, signal).catch(async (error) => {
        if (error instanceof Error && error !== signal.reason) error.message = await masked(error.message, known);
        throw error;
      });
      const [text, calls] = [await masked(message.text, known), await Promise.all(message.calls.map(maskedCall))];
      return { ...reply, message: { ...message, text, calls } };
    },
  };
}
