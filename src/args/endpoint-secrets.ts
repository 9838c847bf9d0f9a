import { unescape as decode } from "node:querystring";
import type { Endpoint } from "../model/endpoint.ts";
import { isRandom, isScrambled } from "../secrets/values.ts";

const KEY_LIKE = /key|token|secret|sig|pass|auth|credential|cookie|jwt|^code$/i;
/** Headers that say who calls, or how. Their values appear in ordinary source, even those that look random. */
const LABEL =
  /(?:^|[-_])(?:(?<!(?:key|token|secret|session)[-_])id|title|referer|version|beta|agent|organization|project|metadata|tags|author)$/i;
const SCHEME = /^(?:bearer|basic|token) +/i;

/** The endpoint's values that must appear in no log, request body or report, in each form that they may take. */
export function secretsOf({ token, extraHeaders, url, proxy }: Endpoint): string[] {
  const headers = Object.entries(extraHeaders)
    .filter(([name, value]) => isCredentialHeader(name, value))
    .flatMap(([, value]) => [value, value.replace(SCHEME, "")]);
  const inUrls = [url, proxy].flatMap((href) => (href ? secretsIn(new URL(href)) : []));
  return [...new Set([token ?? "", ...headers, ...inUrls])].filter((secret) => secret !== "");
}

function isCredentialHeader(name: string, value: string): boolean {
  if (SCHEME.test(value)) return true;
  return !LABEL.test(name) && (KEY_LIKE.test(name) || isRandom(value) || isScrambled(value));
}

function secretsIn({ username, password, search }: URL): string[] {
  const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)]
    .filter(([, name = ""]) => KEY_LIKE.test(name))
    .map(([, , value = ""]) => value);
  // A user name with no password is a token.
  return [password || username, ...queried].flatMap((encoded) => [encoded, decode(encoded)]);
}
