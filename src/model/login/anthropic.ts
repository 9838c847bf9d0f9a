import { oidcFederationProvider } from "@anthropic-ai/sdk/lib/credentials/oidc-federation";
import { OAUTH_API_BETA_HEADER } from "@anthropic-ai/sdk/lib/credentials/types";
import type { AnthropicLogin, LogIn } from "./login.ts";

export const logIn: LogIn<AnthropicLogin> = async ({ rule, baseURL }, { fetch, idToken }) => {
  const exchange = oidcFederationProvider({ ...rule, baseURL, fetch, identityTokenProvider: idToken });
  const { token, expiresAt } = await exchange();
  return {
    token,
    headers: { "anthropic-beta": OAUTH_API_BETA_HEADER },
    expiresAt: expiresAt ? expiresAt * 1000 : undefined,
  };
};
