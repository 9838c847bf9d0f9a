// The part of an endpoint's credentials that is the same in the next run, from which the cache's key is derived.
import { isObject, parseJson } from "../base/json.ts";
import type { Endpoint } from "../model/endpoint.ts";

export type Credentialed = Pick<Endpoint, "token" | "login" | "extraHeaders">;

/** Google's access tokens, Bedrock's short-term keys, and Anthropic's federated tokens. */
const SHORT_LIVED = /^(ya29\.|bedrock-api-key-|sk-ant-oat)/;
/** Entra ID's longest tokens last about a day. A JSON Web Token that lasts longer is a stored key. */
const MAX_SHORT_LIFE_SECONDS = 2 * 24 * 3600;

export function lastingCredential({ token, login, extraHeaders }: Credentialed): string {
  const headers = JSON.stringify(extraHeaders);
  if (login) return login.identity + headers;
  if (token === undefined) return headers;
  const holder = SHORT_LIVED.test(token) ? "" : holderOf(token);
  return holder === undefined ? token : holder + headers;
}

/** Whom a short-lived JSON Web Token was issued to. Undefined for any other token. */
function holderOf(token: string): string | undefined {
  const claims = parseJson(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
  const { iss, sub, iat, exp } = (isObject(claims) ? claims : {}) as Record<string, unknown>;
  return Number(exp) - Number(iat) <= MAX_SHORT_LIFE_SECONDS ? JSON.stringify([iss, sub]) : undefined;
}
