// The `fetch` that the SDKs send through. It adds the proxy, the timeout and a size cap, and follows no redirect.
import { Readable } from "node:stream";
import { Agent, type Dispatcher, request } from "undici";
import { MAX_TIMER_MS } from "../base/deadline.ts";
import { messageOf } from "../base/errors.ts";
import { type Endpoint, hideCredentials } from "./endpoint.ts";
import { ModelError } from "./model.ts";
import { proxyAgent } from "./proxy.ts";

/** Many times the longest reply that a model can write. */
const MAX_RESPONSE_BYTES = 16 * 2 ** 20;

/** Network errors that a retry cannot fix, matched by code and message, each with a hint for the user. */
const FATAL_HINTS: [RegExp, string][] = [
  [/ALTNAME|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID|PRX_TLS/, "Check llm-url and the server's certificate."],
  [/CERT|UNABLE_TO_VERIFY/, "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file."],
  [/ERR_SSL|EPROTO\b/, "Check whether llm-url should start with http: or https:."],
  [/Proxy response \(40[37]\)|\(407\)/, "Check the proxy's user, password and rules, or NO_PROXY."],
  [/INVALID_(ARG|URL)|NOT_SUPPORTED/, "Check llm-token, llm-auth-header, llm-extra-headers and the proxy's URL."],
];

export type Fetch = (url: string | URL | Request, init?: RequestInit & FetchHooks) => Promise<Response>;

/** Passed to an SDK as a request's `fetchOptions`, which it hands on to `fetch`. */
export interface FetchHooks {
  /** Receives the response before the SDK reads it. A network failure rejects with a `ModelError`. */
  onFetch?(response: Promise<HttpResponse>): void;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string>;
  text: string;
}

/** `endpoint.timeoutMs` is the only time limit. Node's own `fetch` would give up on a response after 300 seconds. */
export function createFetch(endpoint: Endpoint): Fetch {
  let dispatcher: Dispatcher | undefined;

  async function exchange(url: string, init: RequestInit, onSend: () => void): Promise<HttpResponse> {
    const bytes = Buffer.from(String(init.body ?? ""));
    // undici starts to read the body once it has connected. From then on, the server may bill the request.
    function* body(): Generator<Buffer> {
      onSend();
      yield bytes;
    }
    dispatcher ??= endpoint.proxy ? proxyAgent(endpoint.proxy) : new Agent();
    const response = await request(url, {
      dispatcher,
      signal: init.signal,
      method: init.method as Dispatcher.HttpMethod,
      headers: { ...Object.fromEntries(new Headers(init.headers)), "content-length": String(bytes.length) },
      body: Readable.from(body()),
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const headers = Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
    return { status: response.statusCode, headers, text: await readCapped(response.body) };
  }

  async function exchangeInTime(url: string, init: RequestInit): Promise<HttpResponse> {
    const timeout = new AbortController();
    const late = new Error(`nothing within ${endpoint.timeoutMs / 1000}s; raise llm-timeout if the model is slow`);
    const timer = setTimeout(() => timeout.abort(late), Math.min(endpoint.timeoutMs || MAX_TIMER_MS, MAX_TIMER_MS));
    let sent = false;
    const onSend = (): void => {
      sent = true;
    };
    try {
      const stop = init.signal ? AbortSignal.any([init.signal, timeout.signal]) : timeout.signal;
      return await untilAborted(stop, (signal) => exchange(url, { ...init, signal }, onSend));
    } catch (error) {
      throw networkError(error, sent, endpoint);
    } finally {
      clearTimeout(timer);
    }
  }

  return async (url, init = {}) => {
    const response = exchangeInTime(String(url), init);
    init.onFetch?.(response);
    const { status, headers, text } = await response;
    return new Response(text, { status, headers });
  };
}

/**
 * Rejects as soon as `signal` aborts, even if `run` ignores it, as undici does while it connects and an SDK while it
 * gets credentials. `run` is given a signal of its own, so its listeners do not pile up on a long-lived one.
 */
export function untilAborted<T>(signal: AbortSignal, run: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const own = AbortSignal.any([signal]);
  return new Promise<T>((resolve, reject) => {
    signal.throwIfAborted();
    own.onabort = () => reject(signal.reason);
    run(own).then(resolve, reject);
  }).finally(() => {
    own.onabort = null;
  });
}

async function readCapped(body: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) throw new Error(`it is over ${MAX_RESPONSE_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function networkError(error: unknown, sent: boolean, endpoint: Endpoint): ModelError {
  const { code = "", reason } = error as { code?: string; reason?: string };
  // An OpenSSL error has its readable text in `reason`. An `AggregateError`, for several addresses, has only a code.
  const detail = hideCredentials(reason || messageOf(error) || code, endpoint);
  const target = `${new URL(endpoint.url).host}${endpoint.proxy ? " through the proxy" : ""}`;
  // undici reports a proxy's 407 under this code, after sending. That request never reached the model.
  if (sent && code !== "UND_ERR_INVALID_ARG") {
    const message = `No complete answer from ${target} (${detail}).`;
    return new ModelError("transient", message, { cost: "unknown", providerState: "dropped" });
  }
  const cause = `Cannot reach ${target} (${detail}).`;
  const hint = FATAL_HINTS.find(([pattern]) => pattern.test(`${code} ${messageOf(error)}`))?.[1];
  if (hint) return new ModelError("fatal", `${cause} ${hint}`, { cost: "nothing" });
  const message = `${cause} Check llm-url and the network.`;
  return new ModelError("transient", message, { cost: "nothing", providerState: "unreachable" });
}
