import { unescape as decode } from "node:querystring";
import type { Endpoint } from "../model/endpoint.ts";

const KEY_LIKE = /key|token|secret|sig|pass|auth|credential|^code$/i;

/** The endpoint's values that must appear in no log, request body or report, in each form that they may take. */
export function secretsOf({ token, extraHeaders, url, proxy }: Endpoint): string[] {
  const headers = Object.values(extraHeaders).flatMap((value) => [value, value.replace(/^(bearer|basic) +/i, "")]);
  const inUrls = [url, proxy].flatMap((href) => (href ? secretsIn(new URL(href)) : []));
  return [...new Set([token ?? "", ...headers, ...inUrls])].filter((secret) => secret !== "");
}

function secretsIn({ username, password, search }: URL): string[] {
  const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)]
    .filter(([, name = ""]) => KEY_LIKE.test(name))
    .map(([, , value = ""]) => value);
  // A user name with no password is a token.
  return [password || username, ...queried].flatMap((encoded) => [encoded, decode(encoded)]);
}
