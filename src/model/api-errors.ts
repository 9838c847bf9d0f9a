import { STATUS_CODES } from "node:http";
import { parseJson } from "../base/json.ts";
import { type Endpoint, hideCredentials } from "./endpoint.ts";
import { ModelError, type ModelErrorFacts, type Usage } from "./model.ts";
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

// Providers agree on little beyond 401 and 429, so their words decide where the status cannot.

const MAX_QUOTE_LENGTH = 300;

const OVERFLOW =
  /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const WINDOW = [
  /> ?(\d+)(?: maximum|, decrease)/,
  /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
  /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];

const NO_CREDIT =
  /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL =
  /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only there, unless their reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** What a 403 says when it is about the caller. A firewall that dislikes the code under review says none of it. */
const NOT_ALLOWED =
  /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A failed Responses call has status 200. Under these codes the same prompt would fail, and be billed, again. */
const BAD_PROMPT = /'(invalid_prompt|bio_policy|misalignment_policy_violation)'/;
/** Groq answers 400 when the model writes a call that does not parse. Another sample usually does. */
const BAD_SAMPLE = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;

export function toModelError(apiError: ApiErrorResponse, endpoint: Endpoint, usage: Usage | undefined): ModelError {
  const { status, evidence, retryAfterMs } = apiError;
  const said = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
  // Under these the model may have done its work before the answer was lost.
  const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");

  if (BAD_SAMPLE.test(evidence)) return new ModelError("empty", said, { cost: usage ?? "unknown" });
  if (status === 413 || OVERFLOW.test(evidence)) {
    return new ModelError("overflow", said, { cost, contextWindow: numberIn(evidence, WINDOW) });
  }
  const hint = fatalHint(apiError, endpoint);
  if (hint) return new ModelError("fatal", `${said} ${hint}`, { cost });
  if (mayPass(apiError)) {
    return new ModelError("transient", said, { cost, retryAfterMs, trouble: troubleOf(apiError) });
  }
  const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
  return new ModelError("rejected", said + blocked, { cost });
}

/** A busy provider is waited for whatever it advises: giving up would fail every file in turn. */
function mayPass(apiError: ApiErrorResponse): boolean {
  const { status, evidence, shouldRetry } = apiError;
  if (BAD_PROMPT.test(evidence)) return false;
  const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
  return byStatus && troubleOf(apiError) ? true : (shouldRetry ?? byStatus);
}

/** The cure, if the complaint is one that every request would get. */
function fatalHint({ status, evidence, location }: ApiErrorResponse, endpoint: Endpoint): string | undefined {
  if (status >= 300 && status < 400) {
    const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
    return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
  }
  if (status === 402 || NO_CREDIT.test(evidence)) return "Add credit, or raise the account's limit.";
  if (status === 407) return "Check the proxy's user and password.";
  if (RESPONSES_ONLY.test(evidence)) return "Set llm-protocol to openai-responses, and llm-url to match.";
  if (NO_TOOLS.test(evidence)) return "Choose a model, server or llm-protocol that can call tools.";
  if (status === 429 || (status >= 500 && status !== 501)) return undefined;
  if (evidence.includes("data_residency_mismatch")) return "Set llm-url to the address for your project's region.";
  const [header] = BAD_HEADER.exec(evidence) ?? [];
  if (header && status === 400) return `Set the header ${header} in llm-extra-headers.`;

  const forbidden = status === 403 && NOT_ALLOWED.test(evidence) && !ABOUT_CONTENT.test(evidence);
  if (status === 401 || forbidden || BAD_KEY.test(evidence)) {
    return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
  }
  if (NO_MODEL.test(evidence)) return `Check llm-model, which is "${endpoint.model}".`;
  if ([404, 405, 410, 501].includes(status)) {
    return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
  }
  return undefined;
}

function troubleOf({ status, evidence, retryAfterMs }: ApiErrorResponse): ModelErrorFacts["trouble"] {
  const busy = status === 429 || status === 529 || /overloaded|rate.limit/i.test(evidence);
  return busy || retryAfterMs !== undefined ? "busy" : undefined;
}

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
