import { type AuthClient, GoogleAuth, IdentityPoolClient } from "google-auth-library";
import type { GoogleLogin, LogIn, LoginPorts } from "./login.ts";

const SCOPES = ["https://www.googleapis.com/auth/cloud-platform"];

export const logIn: LogIn<GoogleLogin> = async (login, ports) => {
  const client = await clientFor(login, ports);
  client.transporter.defaults.fetchImplementation = ports.fetch;
  // The library gives the token exchange a transporter of its own, and no option reaches that one.
  if ("stsCredential" in client) Object.assign(client.stsCredential as object, { transporter: client.transporter });

  const { token } = await client.getAccessToken();
  return {
    token: token ?? undefined,
    headers: client.quotaProjectId ? { "x-goog-user-project": client.quotaProjectId } : undefined,
    expiresAt: client.credentials.expiry_date ?? undefined,
  };
};

async function clientFor({ credentials, federation }: GoogleLogin, { idToken }: LoginPorts): Promise<AuthClient> {
  // Given no project, the library would look one up, which takes a permission that a review does not need.
  if (!federation) return new GoogleAuth({ credentials, scopes: SCOPES, projectId: "unused" }).getClient();
  return new IdentityPoolClient({
    audience: federation.audience,
    token_url: federation.tokenUrl,
    service_account_impersonation_url: federation.impersonationUrl,
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    subject_token_supplier: { getSubjectToken: idToken },
    scopes: SCOPES,
  });
}
