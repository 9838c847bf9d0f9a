// Reads an endpoint's error response (`readApiError`) and decides what kind of failure it is (`toModelError`).
// A 429 is `transient` and `busy`, unless it is about credit or request size; `retry.ts` then makes all requests wait.
import { STATUS_CODES } from "node:http";
import { parseJson } from "../base/json.ts";
import { REFUSAL_HINT, validUsage } from "./adapters/adapter.ts";
import { type Endpoint, hideCredentials } from "./endpoint.ts";
import { ModelError, type Usage } from "./model.ts";
import type { HttpResponse } from "./transport.ts";

/** The keys that hold an error's message, and those that hold its codes. Other keys may quote the request. */
const MESSAGE_KEYS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const CODE_KEYS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_DETAIL_LENGTH = 4000;
const MAX_QUOTE_LENGTH = 300;

interface Body {
  error?: { code?: unknown };
  choices?: { error?: unknown; finish_reason?: unknown }[];
}

/** An error response, in one shape for every provider and gateway. */
export interface ApiErrorResponse {
  status: number;
  /** For people. It may quote credentials. */
  message: string;
  /** For matching patterns: the message, then its error codes and field names, each in single quotes. */
  details: string;
  retryAfterMs?: number;
  /** The `x-should-retry` header, which both vendors send. */
  shouldRetry?: boolean;
  /** Where a redirect points. */
  location?: string;
}

/** Undefined for a response that reports no error. Some gateways report one under status 200. */
export function readApiError({ status, headers, text }: HttpResponse): ApiErrorResponse | undefined {
  const body = parseJson(text) as Body | null | undefined;
  const error = body?.error;
  const ok = status >= 200 && status < 300;
  const json = ok && !reportsError(body) ? failedChoice(body) : body;
  if (ok && !json) return undefined;

  const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
  const message = stringsUnder(json, MESSAGE_KEYS).join(": ") || plain || STATUS_CODES[status] || "";
  const codes = stringsUnder(json, CODE_KEYS).map((code) => `'${code.slice(0, MAX_DETAIL_LENGTH)}'`);
  const innerStatus = Number(error?.code);
  return {
    status: ok && innerStatus >= 400 && innerStatus < 600 ? innerStatus : status,
    message,
    details: [message.slice(0, MAX_DETAIL_LENGTH), ...codes].join(" "),
    retryAfterMs: retryAfterMs(headers),
    shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
    location: headers.location,
  };
}

function reportsError(part: { error?: unknown } | null | undefined): boolean {
  return stringsUnder(part?.error, [...MESSAGE_KEYS, ...CODE_KEYS]).length > 0;
}

/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body: Body | null | undefined): { error: unknown } | undefined {
  const choice = body?.choices?.[0];
  if (reportsError(choice)) return { error: choice?.error };
  return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}

function stringsUnder(value: unknown, keys: readonly string[]): string[] {
  if (typeof value !== "object" || value === null) return typeof value === "string" && value ? [value] : [];
  const children = Array.isArray(value) ? value : keys.map((key) => (value as Record<string, unknown>)[key]);
  return children.flatMap((child) => stringsUnder(child, keys));
}

function retryAfterMs(headers: HttpResponse["headers"]): number | undefined {
  const given = String(headers["retry-after"]);
  // A date is by the server's clock, which need not agree with ours.
  const now = Date.parse(String(headers.date)) || Date.now();
  const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

// Providers agree on few statuses beyond 401 and 429, so most errors are recognised by their text.
const OVERFLOW =
  /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const CONTEXT_WINDOW = [
  /> ?(\d+)(?: maximum|, decrease)/,
  /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
  /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];

const NO_CREDIT =
  /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL =
  /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only through the Responses API, unless reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** A 403 about the caller's rights, as opposed to one from a firewall that blocks the code under review. */
const NOT_ALLOWED =
  /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A refusal that comes as an error: OpenAI's codes, Azure's, LiteLLM's, and OpenRouter's words for its moderation. */
const REFUSED =
  /'(invalid_prompt|(bio|cyber)_policy|\w+_policy_violation|content_filter)'|ContentPolicyViolation|content filtering policy|requires moderation/;
/** Groq answers 400 when the model writes a call that does not parse. A new attempt usually works. */
const BAD_TOOL_CALL = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;

export function toModelError(apiError: ApiErrorResponse, endpoint: Endpoint, reported: Usage | undefined): ModelError {
  const { status, details, retryAfterMs } = apiError;
  const refused = REFUSED.test(details);
  const usage = validUsage(reported, refused ? 0 : 1);
  const message = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
  // With these statuses the model may have run, and been billed, before the response was lost.
  const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");

  if (refused) return new ModelError("refused", `${message} ${REFUSAL_HINT}`, { cost });
  if (BAD_TOOL_CALL.test(details)) return new ModelError("empty", message, { cost: usage ?? "unknown" });
  if (status === 413 || OVERFLOW.test(details)) {
    return new ModelError("overflow", message, { cost, contextWindow: numberIn(details, CONTEXT_WINDOW) });
  }
  const hint = fatalHint(apiError, endpoint);
  if (hint) return new ModelError("fatal", `${message} ${hint}`, { cost });
  if (isTransient(apiError)) {
    const providerState = isBusy(apiError) ? "busy" : undefined;
    return new ModelError("transient", message, { cost, retryAfterMs, providerState });
  }
  const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
  return new ModelError("rejected", message + blocked, { cost });
}

/** A busy provider is retried even against `x-should-retry`, or every file would fail in turn. */
function isTransient(apiError: ApiErrorResponse): boolean {
  const { status, shouldRetry } = apiError;
  const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
  return (byStatus && isBusy(apiError)) || (shouldRetry ?? byStatus);
}

function isBusy({ status, details, retryAfterMs }: ApiErrorResponse): boolean {
  return status === 429 || status === 529 || retryAfterMs !== undefined || /overloaded|rate.limit/i.test(details);
}

/** What the user should change, if every request would get this error. */
function fatalHint({ status, details, location }: ApiErrorResponse, endpoint: Endpoint): string | undefined {
  if (status >= 300 && status < 400) {
    const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
    return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
  }
  if (status === 402 || NO_CREDIT.test(details)) return "Add credit, or raise the account's limit.";
  if (status === 407) return "Check the proxy's user and password.";
  if (RESPONSES_ONLY.test(details)) return "Set llm-protocol to openai-responses, and llm-url to match.";
  if (NO_TOOLS.test(details)) return "Choose a model, server or llm-protocol that can call tools.";
  if (status === 429 || (status >= 500 && status !== 501)) return undefined;
  if (details.includes("data_residency_mismatch")) return "Set llm-url to the address for your project's region.";
  const [header] = BAD_HEADER.exec(details) ?? [];
  if (header && status === 400) return `Set the header ${header} in llm-extra-headers.`;

  const forbidden = status === 403 && NOT_ALLOWED.test(details) && !ABOUT_CONTENT.test(details);
  if (status === 401 || forbidden || BAD_KEY.test(details)) {
    if (endpoint.login) return "Check that the login is still valid, and that its role may call this model.";
    return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
  }
  if (NO_MODEL.test(details)) return `Check llm-model, which is "${endpoint.model}".`;
  if ([404, 405, 410, 501].includes(status)) {
    return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
  }
  return undefined;
}

/** The server's text as one short line, without secrets. */
function quote(text: string, endpoint: Endpoint): string {
  const line = hideCredentials(text, endpoint)
    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .replace(/\.$/, "");
  return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}…` : line;
}

/** The positive number that the first matching pattern captures. */
export function numberIn(text: string, patterns: readonly RegExp[]): number | undefined {
  return patterns.map((pattern) => Number(pattern.exec(text)?.[1]?.replaceAll(",", ""))).find((value) => value > 0);
}
