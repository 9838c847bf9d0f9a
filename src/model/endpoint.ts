import { unescape as decode } from "node:querystring";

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
  /** The header that carries the token, if the user has named one. */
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

const AZURE = /\.(azure\.(com|us|cn)|azure-api\.net)$/;
const JSON_WEB_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;
/** Hiding a shorter value would garble messages, and protect nothing. */
const MIN_SECRET_LENGTH = 4;

/** The headers that carry the token, with names in lower case. */
export function authHeaders(endpoint: Endpoint): Record<string, string> {
  const { token } = endpoint;
  if (!token) return {};
  return Object.fromEntries(authHeaderNames(endpoint, token).map((name) => [name, authValue(name, token)]));
}

/** Gateways differ in which header they read, so they get both. */
function authHeaderNames({ protocol, url, authHeader }: Endpoint, token: string): string[] {
  if (authHeader) return [authHeader.toLowerCase()];
  const { hostname, searchParams } = new URL(url);
  if (protocol === "anthropic") {
    return hostname === "api.anthropic.com" ? ["authorization"] : ["authorization", "x-api-key"];
  }
  const azure = AZURE.test(hostname) || searchParams.has("api-version");
  // Azure would check an Entra ID token in `api-key` as a key, and refuse it.
  return azure && !JSON_WEB_TOKEN.test(token) ? ["authorization", "api-key"] : ["authorization"];
}

function authValue(name: string, token: string): string {
  return name === "authorization" && !token.includes(" ") ? `Bearer ${token}` : token;
}

/** Masks the endpoint's secrets in an error message, since servers may quote the request. */
export function hideCredentials(text: string, { token = "", extraHeaders, url, proxy = "" }: Endpoint): string {
  const { search, searchParams, password } = new URL(url);
  const passwords = [password, URL.canParse(proxy) ? new URL(proxy).password : ""];
  const headers = [token, ...Object.values(extraHeaders)].flatMap((value) => [value, value.replace(/^\w+ /, "")]);
  return [...headers, search, ...searchParams.values(), ...passwords.map((each) => decode(each))]
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
