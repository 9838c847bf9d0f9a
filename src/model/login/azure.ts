import {
  AzureCliCredential,
  ChainedTokenCredential,
  ClientAssertionCredential,
  ClientSecretCredential,
  ManagedIdentityCredential,
  type TokenCredential,
} from "@azure/identity";
import type { AzureLogin, LogIn, LoginPorts } from "./login.ts";

/** Serves both Foundry and Azure OpenAI. */
const SCOPE = "https://ai.azure.com/.default";

export const logIn: LogIn<AzureLogin> = async (login, ports) => {
  const granted = await (await credentialFor(login, ports)).getToken(SCOPE);
  return { token: granted?.token, expiresAt: granted?.expiresOnTimestamp };
};

async function credentialFor(
  { app, clientId, authorityHost }: AzureLogin,
  ports: LoginPorts,
): Promise<TokenCredential> {
  // `azure/login` logs the CLI in. It goes first, because a runner that is a VM may have an identity of its own.
  if (!app) return new ChainedTokenCredential(new AzureCliCredential(), new ManagedIdentityCredential({ clientId }));
  // Discovery would ask the public cloud about any other authority.
  const options = { authorityHost, disableInstanceDiscovery: true };
  if (app.clientSecret) return new ClientSecretCredential(app.tenantId, app.clientId, app.clientSecret, options);
  const assertion = await ports.idToken();
  return new ClientAssertionCredential(app.tenantId, app.clientId, async () => assertion, options);
}
