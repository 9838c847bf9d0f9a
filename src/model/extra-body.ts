// What of `llm-extra-body` goes into a request.
import { isObject } from "../base/json.ts";
import type { ApiErrorResponse } from "./api-errors.ts";
import type { ModelRequest } from "./model.ts";

type ExtraBody = Record<string, unknown>;

const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** Servers refuse these in a request that has no tools. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];

/** An output cap in the extra body can lower ours but never raise it, since the budget reserves by ours. */
export function outputCapIn(extraBody: ExtraBody): number {
  return Math.min(...OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0));
}

/** The fields that may go with this request. */
export function extraFields(extraBody: ExtraBody, { tools }: ModelRequest): ExtraBody {
  const omitted = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
  return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !omitted.includes(name)));
}

/** The key that an error objects to. Gateways may spell `top_k` as `topK`, or name only a key within it. */
export function extraKeyNamedIn({ details }: ApiErrorResponse, extraBody: ExtraBody): string | undefined {
  const normalize = (word: string): string => word.toLowerCase().replaceAll("_", "");
  const words = new Set(details.match(/\w+/g)?.map(normalize));
  const isNamed = (key: string): boolean => words.has(normalize(key));
  // An inner key of one word, such as `type`, is in most errors.
  const innerKeys = (value: unknown): string[] =>
    Object.keys(isObject(value) ? value : {}).filter((key) => key.includes("_"));
  return Object.keys(extraBody).find(
    (key) => !NEVER_SENT.includes(key) && [key, ...innerKeys(extraBody[key])].some(isNamed),
  );
}
