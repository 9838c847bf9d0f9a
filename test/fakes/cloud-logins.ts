// The services that give out credentials: GitHub's OIDC issuer, and the token exchanges of the clouds and the vendors.
import { randomBytes } from "node:crypto";

export const REQUEST_TOKEN = "fake-oidc-request-token";
export const ROLE = "arn:aws:iam::123456789012:role/review";
export const POOL = "projects/4711/locations/global/workloadIdentityPools/ci/providers/host";
export const ACCOUNT = "review@shop.iam.gserviceaccount.com";
export const TENANT = "11111111-2222-3333-4444-555555555555";
export const CLIENT = "66666666-7777-8888-9999-000000000000";
export const CLIENT_SECRET = "fake~entra-client-secret";

export const AUDIENCES = {
  aws: "sts.amazonaws.com",
  google: `https://iam.googleapis.com/${POOL}`,
  azure: "api://AzureADTokenExchange",
  anthropic: "https://api.anthropic.com",
  openai: "https://api.openai.com/v1",
};

const LIFETIME_SECONDS = 3600;
const JWT = "urn:ietf:params:oauth:token-type:jwt";
const TOKEN_EXCHANGE = "urn:ietf:params:oauth:grant-type:token-exchange";
const random = () => randomBytes(18).toString("hex");
const ok = (body) => ({ status: 200, body });
const denied = (status, error, error_description) => ({ status, body: { error, error_description } });

export function jwt(claims) {
  const parts = [{ alg: "RS256" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"));
  return [...parts, random()].join(".");
}

/** `secrets` lists all that was given out, and `exchanges` the service of each credential. */
export function createLogins() {
  const audiences = new Map();
  const spent = new Set();
  /** A bearer token or an access key's id → its service, and AWS's keys. */
  const live = new Map();
  const [secrets, exchanges] = [[], []];
  const expiry = () => new Date(Date.now() + LIFETIME_SECONDS * 1000).toISOString();
  const isFor = (service, idToken) => audiences.get(idToken) === AUDIENCES[service];

  function idToken(audience) {
    const token = jwt({ aud: audience, jti: random() });
    audiences.set(token, audience);
    secrets.push(token);
    return token;
  }

  /** Opaque tokens have no vendor's prefix here, so that only knowing them can mask them. */
  function grant(service) {
    const iat = Math.floor(Date.now() / 1000);
    const token = service === "azure" ? jwt({ sub: CLIENT, iat, exp: iat + LIFETIME_SECONDS }) : `granted.${random()}`;
    live.set(token, { service });
    secrets.push(token);
    exchanges.push(service);
    return token;
  }

  function grantKeys() {
    const keys = { id: `ASIA${random().slice(0, 16).toUpperCase()}`, secret: random(), session: `${random()}/+=` };
    live.set(keys.id, { service: "aws", keys });
    secrets.push(...Object.values(keys));
    exchanges.push("aws");
    return keys;
  }

  const bearer = (service) => ok({ access_token: grant(service), token_type: "Bearer", expires_in: LIFETIME_SECONDS });

  function github({ url, headers }) {
    if (headers.authorization?.replace(/^bearer /i, "") !== REQUEST_TOKEN) return { status: 401, body: {} };
    return ok({ value: idToken(url.searchParams.get("audience")) });
  }

  function sts({ fields }) {
    const xml = (status, body) => ({ status, body, headers: { "content-type": "text/xml" } });
    const valid = fields.Action === "AssumeRoleWithWebIdentity" && fields.RoleArn === ROLE && fields.RoleSessionName;
    if (!valid || !isFor("aws", fields.WebIdentityToken)) {
      const error =
        "<Code>AccessDenied</Code><Message>Not authorized to perform sts:AssumeRoleWithWebIdentity</Message>";
      return xml(403, `<ErrorResponse><Error><Type>Sender</Type>${error}</Error></ErrorResponse>`);
    }
    const { id, secret, session } = grantKeys();
    const values = { AccessKeyId: id, SecretAccessKey: secret, SessionToken: session, Expiration: expiry() };
    const inner = Object.entries(values).map(([name, value]) => `<${name}>${value}</${name}>`);
    const result = `<AssumeRoleWithWebIdentityResult><Credentials>${inner.join("")}</Credentials></AssumeRoleWithWebIdentityResult>`;
    return xml(200, `<AssumeRoleWithWebIdentityResponse>${result}</AssumeRoleWithWebIdentityResponse>`);
  }

  function googleSts({ fields }) {
    const valid = fields.grant_type === TOKEN_EXCHANGE && fields.audience === `//iam.googleapis.com/${POOL}`;
    if (valid && fields.subject_token_type === JWT && isFor("google", fields.subject_token)) return bearer("google");
    return denied(400, "invalid_grant", "The audience in ID Token does not match the expected audience.");
  }

  function impersonate({ headers }) {
    if (live.get(headers.authorization?.replace("Bearer ", ""))?.service !== "google")
      return denied(401, "UNAUTHENTICATED");
    return ok({ accessToken: grant("google"), expireTime: expiry() });
  }

  function entraConfiguration({ url }) {
    const at = (path) => `${url.origin}/${TENANT}/${path}`;
    return ok({
      issuer: at("v2.0"),
      token_endpoint: at("oauth2/v2.0/token"),
      authorization_endpoint: at("oauth2/v2.0/authorize"),
      jwks_uri: at("discovery/v2.0/keys"),
    });
  }

  function entra({ fields }) {
    const valid = fields.grant_type === "client_credentials" && fields.client_id === CLIENT;
    const proven = fields.client_secret === CLIENT_SECRET || isFor("azure", fields.client_assertion);
    if (valid && proven && fields.scope.split(" ").includes("https://ai.azure.com/.default")) return bearer("azure");
    return denied(401, "invalid_client", "AADSTS700212: No matching federated identity record found.");
  }

  /** As App Service offers it. */
  function managedIdentity({ url, headers }) {
    const valid =
      headers["x-identity-header"] === "fake" && url.searchParams.get("resource") === "https://ai.azure.com";
    const expires_on = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
    return valid
      ? ok({ access_token: grant("azure"), expires_on, resource: "https://ai.azure.com" })
      : denied(400, "invalid_request");
  }

  function anthropic({ fields, headers }) {
    const valid =
      headers["anthropic-beta"]?.includes("oidc-federation-2026-04-01") &&
      fields.grant_type === "urn:ietf:params:oauth:grant-type:jwt-bearer" &&
      fields.federation_rule_id === "fdrl_review" &&
      fields.organization_id === "org-shop";
    if (!valid || !isFor("anthropic", fields.assertion)) return denied(401, "invalid_grant", "No rule matches.");
    if (spent.has(fields.assertion)) return denied(401, "invalid_grant", "jti_reused");
    spent.add(fields.assertion);
    return bearer("anthropic");
  }

  function openai({ fields }) {
    const valid = fields.grant_type === TOKEN_EXCHANGE && fields.subject_token_type === JWT;
    const mapped = fields.identity_provider_id === "idp_ci" && fields.service_account_id === "sa_review";
    if (valid && mapped && isFor("openai", fields.subject_token)) return bearer("openai");
    return denied(401, "invalid_grant", "No mapping matches.");
  }

  const routes = {
    "GET /github/oidc": github,
    "POST /sts/": sts,
    "POST /v1/token": googleSts,
    [`POST /v1/projects/-/serviceAccounts/${ACCOUNT}:generateAccessToken`]: impersonate,
    [`GET /${TENANT}/v2.0/.well-known/openid-configuration`]: entraConfiguration,
    [`POST /${TENANT}/oauth2/v2.0/token`]: entra,
    "GET /managed-identity": managedIdentity,
    "POST /v1/oauth/token": anthropic,
    "POST /oauth/token": openai,
  };
  return { routes, live, secrets, exchanges, idToken, grant, grantKeys };
}
