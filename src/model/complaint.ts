import { STATUS_CODES } from "node:http";
import { parseJson } from "./reply.ts";
import type { HttpAnswer } from "./transport.ts";

/** Where servers put their words, and where their labels for them. Other fields may quote the request. */
const WORDS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const LABELS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_READ = 4000;

interface Body {
  error?: { code?: unknown };
  choices?: { error?: unknown; finish_reason?: unknown }[];
}

/** What an endpoint said instead of a reply, in one shape for every provider and gateway. */
export interface ApiErrorResponse {
  status: number;
  /** For people. It may quote credentials. */
  message: string;
  /** For patterns: the message, then the codes and field names that came with it, in quotes. */
  evidence: string;
  retryAfterMs?: number;
  /** The server's own word on whether to try again, which both vendors' SDKs obey. */
  shouldRetry?: boolean;
  /** Where a redirect points. */
  location?: string;
}

/** Unset for an answer that reports no error. Some gateways report one under status 200. */
export function readApiError({ status, headers, text }: HttpAnswer): ApiErrorResponse | undefined {
  const body = parseJson(text) as Body | null | undefined;
  const error = body?.error;
  const accepted = status >= 200 && status < 300;
  const json = accepted && !reportsError(body) ? failedChoice(body) : body;
  if (accepted && !json) return undefined;

  const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
  const message = strings(json, WORDS).join(": ") || plain || STATUS_CODES[status] || "";
  const labels = strings(json, LABELS).map((label) => `'${label.slice(0, MAX_READ)}'`);
  const inner = Number(error?.code);
  return {
    status: accepted && inner >= 400 && inner < 600 ? inner : status,
    message,
    evidence: [message.slice(0, MAX_READ), ...labels].join(" "),
    retryAfterMs: retryAfterMs(headers),
    shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
    location: headers.location?.toString(),
  };
}

function reportsError(part: { error?: unknown } | null | undefined): boolean {
  return strings(part?.error, [...WORDS, ...LABELS]).length > 0;
}

/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body: Body | null | undefined): { error: unknown } | undefined {
  const choice = body?.choices?.[0];
  if (reportsError(choice)) return { error: choice?.error };
  return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}

function strings(value: unknown, keys: readonly string[]): string[] {
  if (typeof value !== "object" || value === null) return typeof value === "string" && value ? [value] : [];
  const children = Array.isArray(value) ? value : keys.map((key) => (value as Record<string, unknown>)[key]);
  return children.flatMap((child) => strings(child, keys));
}

function retryAfterMs(headers: HttpAnswer["headers"]): number | undefined {
  const given = String(headers["retry-after"]);
  // A date is by the server's clock, which need not agree with ours.
  const now = Date.parse(String(headers.date)) || Date.now();
  const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
