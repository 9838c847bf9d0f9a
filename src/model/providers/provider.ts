// A provider is a vendor's SDK client: it builds each request, authenticates it, and sends it through our `fetch`.
import { MAX_TIMER_MS } from "../../base/deadline.ts";
import { messageOf } from "../../base/errors.ts";
import { type Endpoint, hideCredentials } from "../endpoint.ts";
import type { Credential } from "../login/login.ts";
import { ModelError } from "../model.ts";
import { createFetch, type Fetch, type FetchHooks, type HttpResponse, untilAborted } from "../transport.ts";

/** Builds one SDK client from `options` plus its own URL and auth, and returns the function that posts with it. */
export type Provider = (
  endpoint: Endpoint,
  options: ClientOptions,
  credential: Credential,
) => (request: RequestOptions) => Promise<Response>;

/** What the clouds' SDKs turn into their own path. */
export const MESSAGES_PATH = "/v1/messages";

/** Retries and timeouts are ours, so the SDK's are off. */
const SDK_SETTINGS = { logLevel: "off", maxRetries: 0, openTelemetry: false, timeout: MAX_TIMER_MS } as const;
type ClientOptions = typeof SDK_SETTINGS & { fetch: Fetch };

/** For the SDK's `post`. A header that is `null` is left out. */
interface RequestOptions {
  body: object;
  headers: Record<string, string | null>;
  signal: AbortSignal;
  fetchOptions: object;
}

/** Resolves with the whole response, whatever its status. Rejects with a `ModelError`, or the signal's reason. */
export type Send = (body: object, signal: AbortSignal) => Promise<HttpResponse>;

/** The SDKs' telemetry about this machine, in `X-Stainless-*` headers. */
const TELEMETRY = ["arch", "lang", "os", "package-version", "retry-count", "runtime", "runtime-version", "timeout"];

/** Sends with one credential: the endpoint's token, unless a login gave another. */
export function createSender(
  provider: Provider,
  endpoint: Endpoint,
  credential: Credential = { token: endpoint.token },
): Send {
  const options = { ...SDK_SETTINGS, fetch: createFetch(endpoint) };
  const post = withoutVendorVariables(() => provider({ ...endpoint, token: credential.token }, options, credential));
  const headers = {
    ...Object.fromEntries(TELEMETRY.map((name) => [`x-stainless-${name}`, null])),
    "user-agent": "ocr-action",
    ...withExtraHeaders(credential.headers, endpoint.extraHeaders),
  };

  return async (body, signal) => {
    let fetched: Promise<HttpResponse> | undefined;
    const fetchOptions: FetchHooks = {
      onFetch(response) {
        fetched = response;
      },
    };
    try {
      const response = await untilAborted(signal, (signal) => post({ body, headers, signal, fetchOptions }));
      return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
    } catch (error) {
      signal.throwIfAborted();
      // An SDK's error loses part of what a gateway said, and whether the request was sent. Our `fetch` has both.
      if (fetched) return fetched;
      const cause = `Cannot make a request to ${new URL(endpoint.url).host} (${hideCredentials(messageOf(error), endpoint)}).`;
      const hint = "Check llm-token, llm-auth-header and llm-extra-headers.";
      throw new ModelError("fatal", `${cause} ${hint}`, { cost: "nothing" });
    }
  };
}

/** The user's headers replace a credential's, except that a list of betas is added to. */
function withExtraHeaders(own: Record<string, string> = {}, extra: Record<string, string>): Record<string, string> {
  const headers = { ...own };
  for (const [typed, value] of Object.entries(extra)) {
    const name = typed.toLowerCase();
    headers[name] = name === "anthropic-beta" && own[name] ? `${own[name]},${value}` : value;
  }
  return headers;
}

/**
 * The SDKs' constructors read `ANTHROPIC_*` and `OPENAI_*` variables, which may be meant for another endpoint.
 * No option stops them from reading `*_CUSTOM_HEADERS`, so the variables are hidden while `construct` runs.
 */
function withoutVendorVariables<T>(construct: () => T): T {
  const { env } = process;
  process.env = Object.fromEntries(Object.entries(env).filter(([name]) => !/^(ANTHROPIC|OPENAI)_/i.test(name)));
  try {
    return construct();
  } finally {
    process.env = env;
  }
}
