import type { ApiErrorResponse } from "./api-errors.ts";
import { numberIn } from "./api-errors.ts";
import type { ModelRequest } from "./model.ts";
import type { ProviderAdapter } from "./providers/adapter.ts";

const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** A request that offers no tools is refused for these. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];

const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
  /> ?(\d+), which is the maximum/,
  /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
  /\[1, ?(\d+)\]/,
];

/** What an endpoint will take. It only ever narrows, so adapting to refusals ends. */
export interface EndpointCapabilities {
  refused: ReadonlySet<string>;
  outputLimit: number;
}

/** An output cap among the user's fields can lower ours, never raise it: the budget relies on that. */
export function initialCapabilities(extraBody: Record<string, unknown>): EndpointCapabilities {
  const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
  return { refused: new Set(), outputLimit: Math.min(...caps) };
}

export function sendableFields(extraBody: Record<string, unknown>, { tools }: ModelRequest): Record<string, unknown> {
  const unsent = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
  return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !unsent.includes(name)));
}

/** What to change so that a request escapes this complaint; unset if nothing that it was `sent` with would help. */
export function lessonFrom(
  { status, evidence }: ApiErrorResponse,
  sent: EndpointCapabilities,
  adapter: ProviderAdapter,
): EndpointCapabilities | undefined {
  if (status !== 400 && status !== 422) return undefined;
  const outputLimit = ABOUT_OUTPUT.test(evidence) ? numberIn(evidence, OUTPUT_LIMIT) : undefined;
  if (outputLimit) return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
  const fields = Object.entries(adapter.optionalFields)
    .filter(([field, words]) => !sent.refused.has(field) && words.test(evidence))
    .map(([field]) => field);
  return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
}

export function learn(known: EndpointCapabilities, lesson: EndpointCapabilities): EndpointCapabilities {
  return {
    refused: new Set([...known.refused, ...lesson.refused]),
    outputLimit: Math.min(known.outputLimit, lesson.outputLimit),
  };
}
