// Claude in Amazon Bedrock, over InvokeModel. Only that API knows inference profiles and versioned model ids.
import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk/client";
import { MESSAGES_PATH, type Provider } from "./provider.ts";

export const provider: Provider = ({ url, cloud }, options, { token, keys }) => {
  const client = new AnthropicBedrock({
    ...options,
    baseURL: url,
    awsRegion: cloud?.region,
    apiKey: token ?? null,
    providerChainResolver: keys && (async () => async () => keys),
  });
  return (request) => client.post(MESSAGES_PATH, request).asResponse();
};
