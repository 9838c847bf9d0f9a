import { MAX_TIMER_MS } from "../base/deadline.ts";
import type { HttpAnswer } from "./transport.ts";

/** The options that both SDKs' clients take. */
export interface SdkOptions {
  apiKey: string;
  baseURL: string;
  fetch(url: unknown, init?: { body?: unknown }): Promise<Response>;
  logLevel: "off";
  maxRetries: 0;
  timeout: number;
}

export interface Exchange {
  answer: HttpAnswer;
  /** Unset where the SDK took the answer for a failure. */
  json: unknown;
}

/**
 * Runs one SDK call over our own transport, which takes only the body from it: the SDKs fill their URL and headers from
 * the environment, and none of that may reach this endpoint. Their errors blur what we must tell apart (was the request
 * sent? what did the gateway say?), so failures are read from the transport.
 */
export async function throughSdk(
  call: (sdk: SdkOptions) => Promise<unknown>,
  post: (body: string) => Promise<HttpAnswer>,
): Promise<Exchange> {
  let answering: Promise<HttpAnswer> | undefined;
  const [outcome] = await Promise.allSettled([
    call({
      // With these given, an SDK looks for no profile or key of its own.
      apiKey: "unused",
      baseURL: "https://unused.invalid",
      logLevel: "off",
      maxRetries: 0,
      timeout: MAX_TIMER_MS,
      async fetch(_url, init) {
        answering = post(String(init?.body));
        const { status, text } = await answering;
        return new Response(text, { status, headers: { "content-type": "application/json" } });
      },
    }),
  ]);
  if (!answering) throw (outcome as PromiseRejectedResult).reason;
  return { answer: await answering, json: outcome.status === "fulfilled" ? outcome.value : undefined };
}
