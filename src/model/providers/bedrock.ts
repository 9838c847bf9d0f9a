// Claude in Amazon Bedrock, over the Messages API of its `bedrock-mantle` endpoint.
import { AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk/mantle-client";
import { MESSAGES_PATH, type Provider } from "./provider.ts";

export const provider: Provider = ({ url, cloud }, options, { token, keys }) => {
  const client = new AnthropicBedrockMantle({
    ...options,
    baseURL: url,
    awsRegion: cloud?.region,
    apiKey: token ?? null,
    awsAccessKey: keys?.accessKeyId,
    awsSecretAccessKey: keys?.secretAccessKey,
    awsSessionToken: keys?.sessionToken,
  });
  return (request) => client.post(MESSAGES_PATH, request).asResponse();
};
