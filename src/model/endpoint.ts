export const PROTOCOLS = ["anthropic", "openai", "openai-responses"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Where model requests go, fully resolved. */
export interface Endpoint {
  protocol: Protocol;
  /** The full URL that requests are posted to, with its query. */
  url: string;
  model: string;
  /** Secret. A local server needs none. */
  token?: string;
  /** The header that carries the token, where it is not the protocol's own. */
  authHeader?: string;
  /** Secret, like the token. */
  extraHeaders: Record<string, string>;
  extraBody: Record<string, unknown>;
  timeoutMs: number;
  /** The proxy that the environment names for this URL. It may hold a password. */
  proxy?: string;
  /** Which setting supplied the URL and the token, for the log. */
  source: string;
}
