// Reads each cloud's and each vendor's standard variables into a `Login`, for an endpoint that has no key.
import { readFileSync } from "node:fs";
import { messageOf, UsageError } from "../../base/errors.ts";
import { isObject, parseJson } from "../../base/json.ts";
import type { GoogleFile, IdTokenSource, Login } from "../../model/login/login.ts";
import { token, url } from "../llm-values.ts";
import { type Environment, readSetting } from "../option.ts";
import { type Kind, text } from "../values.ts";
import { proxyFor } from "./url.ts";

/** The first of these variables that is set. */
export function readVariable(env: Environment, kind: Kind<string>, ...names: string[]): string | undefined {
  const where = names.find((name) => env[name]?.trim());
  return where && readSetting({ kind, where, text: env[where], sensitive: true });
}

export function awsLogin(env: Environment, region: string): Login {
  const read = (name: string) => readVariable(env, token, name);
  const [accessKeyId, secretAccessKey] = [read("AWS_ACCESS_KEY_ID"), read("AWS_SECRET_ACCESS_KEY")];
  if (!accessKeyId !== !secretAccessKey) {
    throw new UsageError("Only one of AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY is set. Set both, or neither.");
  }
  const aws = { kind: "aws", region, sessionName: read("AWS_ROLE_SESSION_NAME") ?? "ocr-action" } as const;
  const roleArn = read("AWS_ROLE_ARN");
  if (accessKeyId && secretAccessKey) {
    const keys = { accessKeyId, secretAccessKey, sessionToken: read("AWS_SESSION_TOKEN") };
    // Keys with a session token are new in each run.
    return { ...aws, keys, ...common(env, [keys.sessionToken ? roleArn : secretAccessKey], Object.values(keys)) };
  }
  if (!roleArn) return { ...aws, ...common(env, [read("AWS_PROFILE")]) };
  const idToken = requireIdToken(env, "AWS_ROLE_ARN", "sts.amazonaws.com", "AWS_WEB_IDENTITY_TOKEN_FILE");
  return { ...aws, roleArn, idToken, ...common(env, [roleArn]) };
}

const POOL_PROVIDER: Kind<string> = {
  placeholder: "name",
  parse(value) {
    const [name] =
      /projects\/\d+\/locations\/global\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+/.exec(value) ?? [];
    if (name) return name;
    throw new UsageError("Use projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER.");
  },
};

/** Also returns the project that the credentials belong to, if they name one. */
export function googleLogin(env: Environment): { login: Login; project?: string } {
  const file = readVariable(env, text("file"), "GOOGLE_APPLICATION_CREDENTIALS");
  if (file) {
    const credentials = readGoogleFile(file);
    const { private_key, refresh_token, audience, project_id, quota_project_id } = credentials;
    const keys = [private_key, refresh_token];
    return {
      login: { kind: "google", credentials, ...common(env, [...keys, audience], keys) },
      project: project_id ?? quota_project_id ?? projectIn(audience),
    };
  }
  const pool = readVariable(env, POOL_PROVIDER, "GOOGLE_WORKLOAD_IDENTITY_PROVIDER");
  if (!pool) return { login: { kind: "google", ...common(env, []) } };

  const account = readVariable(env, token, "GOOGLE_SERVICE_ACCOUNT");
  const api = (name: string, path: string): string => {
    const override = readVariable(env, url, `CLOUDSDK_API_ENDPOINT_OVERRIDES_${name.toUpperCase()}`);
    return new URL(path, override ?? `https://${name}.googleapis.com`).href;
  };
  const federation = {
    audience: `//iam.googleapis.com/${pool}`,
    tokenUrl: api("sts", "/v1/token"),
    impersonationUrl: account && api("iamcredentials", `/v1/projects/-/serviceAccounts/${account}:generateAccessToken`),
  };
  const idToken = requireIdToken(env, "GOOGLE_WORKLOAD_IDENTITY_PROVIDER", `https:${federation.audience}`);
  return { login: { kind: "google", federation, idToken, ...common(env, [pool, account]) }, project: projectIn(pool) };
}

function projectIn(resource = ""): string | undefined {
  return /projects\/(\d+)/.exec(resource)?.[1];
}

function readGoogleFile(file: string): GoogleFile {
  try {
    const json = parseJson(new TextDecoder().decode(readFileSync(file)));
    if (!isObject(json)) throw new Error("it is not a JSON object");
    return json;
  } catch (error) {
    // Some people put the key itself into the variable, and the error would quote it.
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new UsageError(
      `The file that GOOGLE_APPLICATION_CREDENTIALS names cannot be used (${cause}). Set it to the path of a credentials file. In a workflow, log in after the checkout, which deletes that file.`,
    );
  }
}

export function azureLogin(env: Environment, resourceUrl: string): Login {
  const sovereign = /\.(azure\.(us|cn))$/.exec(new URL(resourceUrl).hostname)?.[1];
  const read = (name: string) => readVariable(env, token, name);
  const [tenantId, clientId, clientSecret] = [
    read("AZURE_TENANT_ID"),
    read("AZURE_CLIENT_ID"),
    read("AZURE_CLIENT_SECRET"),
  ];
  if (clientSecret && !(tenantId && clientId))
    missing(tenantId ? "AZURE_CLIENT_ID" : "AZURE_TENANT_ID", "AZURE_CLIENT_SECRET");
  const idToken = findIdToken(env, "api://AzureADTokenExchange", "AZURE_FEDERATED_TOKEN_FILE");
  return {
    kind: "azure",
    scope: sovereign ? `https://cognitiveservices.${sovereign}/.default` : "https://ai.azure.com/.default",
    clientId,
    authorityHost: readVariable(env, url, "AZURE_AUTHORITY_HOST"),
    ...(tenantId && clientId && (clientSecret || idToken) && { app: { tenantId, clientId, clientSecret }, idToken }),
    ...common(env, [tenantId, clientId, clientSecret], [clientSecret]),
  };
}

/** Undefined unless a federation rule is named. */
export function anthropicLogin(env: Environment, baseURL: string): Login | undefined {
  const read = (name: string) => readVariable(env, token, `ANTHROPIC_${name}`);
  const federationRuleId = read("FEDERATION_RULE_ID");
  if (!federationRuleId) return undefined;
  const setting = "ANTHROPIC_FEDERATION_RULE_ID";
  const rule = {
    federationRuleId,
    organizationId: read("ORGANIZATION_ID") ?? missing("ANTHROPIC_ORGANIZATION_ID", setting),
    serviceAccountId: read("SERVICE_ACCOUNT_ID"),
    workspaceId: read("WORKSPACE_ID"),
  };
  const given = read("IDENTITY_TOKEN");
  const idToken = given
    ? { token: given }
    : requireIdToken(env, setting, "https://api.anthropic.com", "ANTHROPIC_IDENTITY_TOKEN_FILE");
  return { kind: "anthropic", baseURL, rule, idToken, ...common(env, Object.values(rule)) };
}

/** Undefined unless an identity provider is named. */
export function openAiLogin(env: Environment): Login | undefined {
  const read = (name: string) => readVariable(env, token, `OPENAI_${name}`);
  const identityProviderId = read("IDENTITY_PROVIDER_ID");
  if (!identityProviderId) return undefined;
  const setting = "OPENAI_IDENTITY_PROVIDER_ID";
  const serviceAccountId = read("SERVICE_ACCOUNT_ID") ?? missing("OPENAI_SERVICE_ACCOUNT_ID", setting);
  const audience = read("WIF_AUDIENCE") ?? "https://api.openai.com/v1";
  return {
    kind: "openai",
    mapping: { identityProviderId, serviceAccountId },
    tokenUrl: readVariable(env, url, "OPENAI_TOKEN_URL"),
    idToken: requireIdToken(env, setting, audience, "OPENAI_IDENTITY_TOKEN_FILE"),
    ...common(env, [identityProviderId, serviceAccountId]),
  };
}

/** The variables without which a cloud's login falls back on the machine's own. */
const LOGIN_VARIABLES: Partial<Record<Login["kind"], string[]>> = {
  aws: ["AWS_ROLE_ARN", "AWS_ACCESS_KEY_ID", "AWS_BEARER_TOKEN_BEDROCK"],
  google: ["GOOGLE_WORKLOAD_IDENTITY_PROVIDER"],
  azure: ["AZURE_TENANT_ID", "AZURE_CLIENT_ID", "ANTHROPIC_FOUNDRY_API_KEY", "AZURE_OPENAI_API_KEY"],
};

/** Whether a run without the repository's secrets has what this login takes. */
export function canLogIn(login: Login, env: Environment): boolean {
  const requestToken = env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;
  if (login.secrets.some((secret) => secret !== requestToken)) return true;
  // A fork's pipeline on GitLab has an ID token too, but in the fork's name, so only GitHub's counts.
  if (!requestToken) return false;
  // Dependabot's run may ask for one, but a secret that is withheld from it arrives as an empty variable.
  const isWithheld = LOGIN_VARIABLES[login.kind]?.some((name) => env[name] === "");
  return login.idToken !== undefined || "credentials" in login || !isWithheld;
}

function missing(name: string, setting: string): never {
  throw new UsageError(`${setting} is set, but ${name} is not. Set it too.`);
}

type Values = (string | undefined)[];

function common(
  env: Environment,
  identity: Values,
  secrets: Values = [],
): Pick<Login, "identity" | "secrets" | "proxyFor"> {
  return {
    identity: JSON.stringify(identity),
    secrets: [...secrets, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN].flatMap((secret) => secret || []),
    proxyFor: (target) => proxyFor(target, env),
  };
}

/** The token in the cloud's own file, or else in `OCR_ID_TOKEN`, or else from GitHub. */
function findIdToken(env: Environment, audience: string, ...fileVariables: string[]): IdTokenSource | undefined {
  const file = readVariable(env, text("file"), ...fileVariables);
  if (file) return { file };
  const given = readVariable(env, token, "OCR_ID_TOKEN");
  if (given) return { token: given };

  const [issuer, requestToken] = [
    readVariable(env, url, "ACTIONS_ID_TOKEN_REQUEST_URL"),
    env.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
  ];
  if (!issuer || !requestToken) return undefined;
  const request = new URL(issuer);
  request.searchParams.set("audience", readVariable(env, token, "OCR_ID_TOKEN_AUDIENCE") ?? audience);
  return { requestUrl: request.href, requestToken };
}

function requireIdToken(
  env: Environment,
  setting: string,
  audience: string,
  ...fileVariables: string[]
): IdTokenSource {
  const source = findIdToken(env, audience, ...fileVariables);
  if (source) return source;
  throw new UsageError(
    `${setting} is set, but this job has no ID token. On GitHub, give it the permission id-token: write. On GitLab, give it id_tokens with OCR_ID_TOKEN for the audience ${audience}.`,
  );
}
