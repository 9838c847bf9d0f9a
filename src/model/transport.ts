import { Readable } from "node:stream";
import { Agent, type Dispatcher, request } from "undici";
import { MAX_TIMER_MS } from "../base/deadline.ts";
import { messageOf } from "../base/errors.ts";
import type { Endpoint } from "./endpoint.ts";
import { credentialHeaders, hideCredentials } from "./endpoint.ts";
import { ModelError } from "./model.ts";
import { proxyAgent } from "./proxy.ts";

/** Many times the longest reply that a model can write. */
const MAX_ANSWER_BYTES = 16 * 2 ** 20;

/** Failures that no later attempt can mend, by the error's code and message, with their cure. */
const HINTS: [RegExp, string][] = [
  [/ALTNAME|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID|PRX_TLS/, "Check llm-url and the server's certificate."],
  [/CERT|UNABLE_TO_VERIFY/, "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file."],
  [/ERR_SSL|EPROTO\b/, "Check whether llm-url should start with http: or https:."],
  [/Proxy response \(40[37]\)|\(407\)/, "Check the proxy's user, password and rules, or NO_PROXY."],
  [/INVALID_(ARG|URL)|NOT_SUPPORTED/, "Check llm-token, llm-auth-header, llm-extra-headers and the proxy's URL."],
];

export interface HttpAnswer {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** Resolves with the whole answer, whatever its status. Rejects with a `ModelError`, or the signal's reason. */
export type Post = (body: string, signal: AbortSignal) => Promise<HttpAnswer>;

/** Posts to the endpoint and nowhere else: redirects are not followed. `timeoutMs` is the only limit on an answer. */
export function openTransport(endpoint: Endpoint, protocolHeaders: Record<string, string>): Post {
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    "user-agent": "ocr-action",
    ...protocolHeaders,
    ...credentialHeaders(endpoint),
  };
  let dispatcher: Dispatcher | undefined;

  async function exchange(body: string, signal: AbortSignal, onSending: () => void): Promise<HttpAnswer> {
    const bytes = Buffer.from(body);
    // A stream is first read once the connection stands, which tells whether a failed request may have been served.
    function* sending(): Generator<Buffer> {
      onSending();
      yield bytes;
    }
    dispatcher ??= endpoint.proxy ? proxyAgent(endpoint.proxy) : new Agent();
    const answer = await request(endpoint.url, {
      dispatcher,
      signal,
      method: "POST",
      headers: { ...headers, "content-length": String(bytes.length) },
      body: Readable.from(sending()),
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    return { status: answer.statusCode, headers: answer.headers, text: await readCapped(answer.body) };
  }

  return async (body, signal) => {
    signal.throwIfAborted();
    const attempt = new AbortController();
    const late = new Error(`nothing within ${endpoint.timeoutMs / 1000}s; raise llm-timeout if the model is slow`);
    const abort = (): void => attempt.abort(late);
    const timer = setTimeout(abort, Math.min(endpoint.timeoutMs || MAX_TIMER_MS, MAX_TIMER_MS));
    const ending = AbortSignal.any([signal, attempt.signal]);
    let sent = false;
    try {
      return await new Promise((resolve, reject) => {
        // undici heeds a signal only once it is connected.
        ending.onabort = () => reject(ending.reason);
        exchange(body, ending, () => {
          sent = true;
        }).then(resolve, reject);
      });
    } catch (error) {
      signal.throwIfAborted();
      throw networkError(error, sent, endpoint);
    } finally {
      clearTimeout(timer);
      ending.onabort = null;
    }
  };
}

async function readCapped(body: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Error(`it is over ${MAX_ANSWER_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function networkError(error: unknown, sent: boolean, endpoint: Endpoint): ModelError {
  const { code = "", reason } = error as { code?: string; reason?: string };
  // OpenSSL's errors are readable in `reason`; one that stands for several addresses has only a code.
  const detail = hideCredentials(reason || messageOf(error) || code, endpoint);
  const target = `${new URL(endpoint.url).host}${endpoint.proxy ? " through the proxy" : ""}`;
  const hint = HINTS.find(([symptom]) => symptom.test(`${code} ${messageOf(error)}`))?.[1];
  // undici reports a proxy's 407 under this code, after sending.
  if (sent && code !== "UND_ERR_INVALID_ARG") {
    const message = `No complete answer from ${target} (${detail}).`;
    return new ModelError("transient", message, { cost: "unknown", trouble: "dropped" });
  }
  const cause = `Cannot reach ${target} (${detail}).`;
  if (hint) return new ModelError("fatal", `${cause} ${hint}`, { cost: "nothing" });
  const message = `${cause} Check llm-url and the network.`;
  return new ModelError("transient", message, { cost: "nothing", trouble: "unreachable" });
}
