// Claude in Microsoft Foundry.
import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import { isEntraToken } from "../endpoint.ts";
import { MESSAGES_PATH, type Provider } from "./provider.ts";

export const provider: Provider = (endpoint, options, { token = "" }) => {
  const auth = isEntraToken(endpoint) ? { azureADTokenProvider: async () => token } : { apiKey: token };
  const client = new AnthropicFoundry({ ...options, ...auth, baseURL: endpoint.url });
  return (request) => client.post(MESSAGES_PATH, request).asResponse();
};
