// OpenAI's API, and any gateway or server that offers Chat Completions or Responses.
import { OpenAI } from "openai";
import { authHeaders } from "../endpoint.ts";
import type { Provider } from "./provider.ts";

export const provider: Provider = (endpoint, options) => {
  const { origin, pathname, search } = new URL(endpoint.url);
  class Client extends OpenAI {
    /** Keeps the query as it was typed. The SDK would encode it anew, and drop a repeated key. */
    override buildURL = (path: string): string => super.buildURL(path, null) + search;
  }
  const client = new Client({
    ...options,
    baseURL: origin,
    // The SDK insists on a key, but a local server needs none.
    apiKey: endpoint.token ?? "unused",
    defaultHeaders: { authorization: null, ...authHeaders(endpoint) },
  });
  return (request) => client.post(pathname, request).asResponse();
};
