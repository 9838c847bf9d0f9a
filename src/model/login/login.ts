// What an endpoint with no stored key logs in with, and what it gets for that.

export type Login = AwsLogin | GoogleLogin | AzureLogin | AnthropicLogin | OpenAiLogin;

interface Common {
  /** The job's OIDC token, if the login is to exchange one. */
  idToken?: IdTokenSource;
  /** The credentials that the job was given for this login, apart from `idToken`. */
  secrets: string[];
  /** The ids and stored keys that it logs in with. Unlike the credentials that it gets, they outlast the run. */
  identity: string;
  proxyFor(url: URL): string | undefined;
}

/** GitLab gives a job one token, a file is read for each login, and GitHub issues a new token on each request. */
export type IdTokenSource = { token: string } | { file: string } | { requestUrl: string; requestToken: string };

/** Uses `keys`, or else assumes `roleArn` with the ID token, or else asks the SDK's default chain. */
export interface AwsLogin extends Common {
  kind: "aws";
  region: string;
  keys?: AwsKeys;
  roleArn?: string;
  sessionName: string;
}

export interface AwsKeys {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

/** Uses `credentials`, or else exchanges the ID token at `federation`, or else asks for the application default credentials. */
export interface GoogleLogin extends Common {
  kind: "google";
  credentials?: GoogleFile;
  federation?: { audience: string; tokenUrl: string; impersonationUrl?: string };
}

/** The file that `GOOGLE_APPLICATION_CREDENTIALS` names. It has other fields too, which only the library reads. */
export type GoogleFile = Partial<
  Record<"private_key" | "refresh_token" | "audience" | "project_id" | "quota_project_id", string>
>;

/** Logs in as `app` with its secret or the ID token, or else asks the Azure CLI and then the managed identity. */
export interface AzureLogin extends Common {
  kind: "azure";
  scope: string;
  app?: { tenantId: string; clientId: string; clientSecret?: string };
  clientId?: string;
  authorityHost?: string;
}

export interface AnthropicLogin extends Common {
  kind: "anthropic";
  baseURL: string;
  rule: { federationRuleId: string; organizationId: string; serviceAccountId?: string; workspaceId?: string };
}

export interface OpenAiLogin extends Common {
  kind: "openai";
  tokenUrl?: string;
  mapping: { identityProviderId: string; serviceAccountId: string };
}

/** A bearer token, or AWS's keys to sign with. */
export interface Credential {
  token?: string;
  keys?: AwsKeys;
  /** Headers that must go with it. */
  headers?: Record<string, string>;
  /** In milliseconds since 1970. Unset if that is not known. */
  expiresAt?: number;
}

/** Gets a new credential. It keeps none: `credentials.ts` decides when to call it again. */
export type LogIn<Settings extends Login> = (login: Settings, ports: LoginPorts) => Promise<Credential>;

export interface LoginPorts {
  /** Goes through the proxy, and masks the tokens in each response. */
  fetch(url: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** The job's ID token, as new as its source allows. */
  idToken(): Promise<string>;
}
