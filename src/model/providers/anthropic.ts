// Anthropic's API, and any gateway or server that offers the Messages API.
import { Anthropic } from "@anthropic-ai/sdk";
import { authHeaders } from "../endpoint.ts";
import type { Provider } from "./provider.ts";

export const provider: Provider = (endpoint, options) => {
  const { origin, pathname, search } = new URL(endpoint.url);
  class Client extends Anthropic {
    /** Keeps the query as it was typed. The SDK would encode it anew, and drop a repeated key. */
    override buildURL = (path: string): string => super.buildURL(path, null) + search;
  }
  const client = new Client({
    ...options,
    baseURL: origin,
    // Without a key, the SDK would look for one in profile files.
    apiKey: endpoint.token ?? "unused",
    defaultHeaders: { authorization: null, ...authHeaders(endpoint) },
  });
  // `messages.create` would print to the console on every call to a deprecated model.
  return (request) => client.post(pathname, request).asResponse();
};
