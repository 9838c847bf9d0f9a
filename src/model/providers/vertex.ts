// Claude on Google Cloud's Vertex AI. The SDK moves the model's name into the URL, and the version into the body.
import { AnthropicVertex, type ClientOptions } from "@anthropic-ai/vertex-sdk";
import { MESSAGES_PATH, type Provider } from "./provider.ts";

export const provider: Provider = ({ url, cloud }, options, { token }) => {
  // The SDK ignores its `accessToken` option, and would search for credentials unless it is given a client.
  const authClient = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${token}` }) };
  const client = new AnthropicVertex({
    ...options,
    baseURL: url,
    region: cloud?.region,
    projectId: cloud?.project,
    authClient: authClient as ClientOptions["authClient"],
  });
  return (request) => client.post(MESSAGES_PATH, request).asResponse();
};
