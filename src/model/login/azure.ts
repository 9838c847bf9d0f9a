import { createHttpHeaders, type HttpClient } from "@azure/core-rest-pipeline";
import {
  AzureCliCredential,
  ChainedTokenCredential,
  ClientAssertionCredential,
  ClientSecretCredential,
  ManagedIdentityCredential,
  type TokenCredential,
} from "@azure/identity";
import type { AzureLogin, LogIn, LoginPorts } from "./login.ts";

export const logIn: LogIn<AzureLogin> = async (login, ports) => {
  const credential = login.app ? await appCredential(login.app, login, ports) : machineCredential(login);
  const granted = await credential.getToken(login.scope);
  return { token: granted?.token, expiresAt: granted?.expiresOnTimestamp };
};

async function appCredential(
  { tenantId, clientId, clientSecret }: NonNullable<AzureLogin["app"]>,
  { authorityHost }: AzureLogin,
  { idToken, fetch }: LoginPorts,
): Promise<TokenCredential> {
  const options = {
    authorityHost,
    // Discovery would ask the public cloud about any other authority.
    disableInstanceDiscovery: true,
    httpClient: httpClient(fetch),
    retryOptions: { maxRetries: 0 },
  };
  if (clientSecret) return new ClientSecretCredential(tenantId, clientId, clientSecret, options);
  const assertion = await idToken();
  return new ClientAssertionCredential(tenantId, clientId, async () => assertion, options);
}

function httpClient(fetch: LoginPorts["fetch"]): HttpClient {
  return {
    async sendRequest(request) {
      const { url, method, headers, body } = request;
      const response = await fetch(url, { method, headers: headers.toJSON(), body: body as string | undefined });
      const received = createHttpHeaders(Object.fromEntries(response.headers));
      return { request, status: response.status, headers: received, bodyAsText: await response.text() };
    },
  };
}

/** `azure/login` logs the CLI in. That goes first, because a runner that is a VM may have an identity of its own. */
function machineCredential({ clientId }: AzureLogin): TokenCredential {
  // Without the probe, a machine outside Azure would wait for the metadata service until the login times out.
  const managed = { clientId, sendProbeRequest: true };
  return new ChainedTokenCredential(new AzureCliCredential(), new ManagedIdentityCredential(managed));
}
