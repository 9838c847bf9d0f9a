// Sends requests with a login's credential, and sends one again if its credential has expired on the way.
import { isDeepStrictEqual } from "node:util";
import type { Endpoint } from "../endpoint.ts";
import { createSender, type Provider, type Send } from "../providers/provider.ts";
import { type HttpResponse, untilAborted } from "../transport.ts";
import { credentialsFor, type OnSecret } from "./credentials.ts";
import type { Credential, Login } from "./login.ts";

export function createLoginSender(provider: Provider, endpoint: Endpoint, login: Login, onSecret?: OnSecret): Send {
  const credentials = credentialsFor(login, endpoint, onSecret);
  const senders = new WeakMap<Credential, Send>();

  async function sendWith(credential: Credential, body: object, signal: AbortSignal): Promise<HttpResponse> {
    const send = senders.get(credential) ?? createSender(provider, endpoint, credential);
    senders.set(credential, send);
    const response = await send(body, signal);
    // A server may quote the request, as AWS does when a signature is wrong. Nothing after this sees a credential.
    return { ...response, text: credentials.hide(response.text) };
  }

  return async (body, signal) => {
    const credential = await untilAborted(signal, credentials.current);
    const response = await sendWith(credential, body, signal);
    if (!refusesCredential(response)) return response;
    const renewed = await untilAborted(signal, () => credentials.replace(credential));
    return isDeepStrictEqual(renewed, credential) ? response : sendWith(renewed, body, signal);
  };
}

/** AWS answers 403 to keys that have expired. */
function refusesCredential({ status, text }: HttpResponse): boolean {
  return status === 401 || (status === 403 && /expired/i.test(text));
}
