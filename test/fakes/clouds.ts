// Bedrock, Vertex, Foundry, Azure OpenAI and the vendors' federated APIs, on loopback. Each checks the credential and the
// form of a request as the real one does, and hands it on to a fake model.
import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { text as readText } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { makeCertificate } from "./certificate.ts";
import { createLogins, REQUEST_TOKEN } from "./cloud-logins.ts";

export const CLOUD_KEY = "fake-cloud-api-key";
export const REGION = "eu-west-1";

const refusal = (status, message) => ({ status, body: { error: { message } } });
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const hmac = (key, text) => createHmac("sha256", key).update(text).digest();

/** Signature Version 4, for a request with no query. */
function signatureOf({ url, headers, text }, scope, names, secret) {
  const path = url.pathname.split("/").map(encodeURIComponent).join("/");
  const signed = names.split(";").map((name) => `${name}:${headers[name]}\n`);
  const canonical = ["POST", path, "", signed.join(""), names, sha256(text)].join("\n");
  const key = scope.split("/").reduce(hmac, `AWS4${secret}`);
  return hmac(key, ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n")).toString("hex");
}

/**
 * Options: `expireAfter`, the number of model calls after which all credentials so far are refused, and
 * `intercept(request)`, which may answer in the place of any service.
 * `calls` lists the model calls that were let through, and `refused` the messages of the others.
 */
export async function startClouds(model, { expireAfter, intercept } = {}) {
  const logins = createLogins();
  const [calls, refused] = [[], []];
  const bearerOf = ({ headers }) => /^Bearer (.+)/.exec(headers.authorization ?? "")?.[1];
  const isLive = (service, request) => logins.live.get(bearerOf(request))?.service === service;
  const needs = (service, request) =>
    isLive(service, request) ? undefined : refusal(401, "The token is invalid or has expired.");

  function aws(request, service, expiredStatus) {
    const { headers } = request;
    if (headers.authorization && headers["x-api-key"]) {
      return refusal(401, "request must not include both 'authorization' and 'x-api-key' headers");
    }
    if (bearerOf(request) === CLOUD_KEY) return undefined;
    const [, id, scope, names, signature] =
      /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(headers.authorization) ??
      [];
    const keys = logins.live.get(id)?.keys;
    if (!keys) return refusal(expiredStatus, "The security token included in the request is expired");
    const valid =
      headers["x-amz-security-token"] === keys.session && scope.endsWith(`/${REGION}/${service}/aws4_request`);
    if (valid && signature === signatureOf(request, scope, names, keys.secret)) return undefined;
    return refusal(403, `The signature does not match. The canonical request has ${headers["x-amz-security-token"]}`);
  }

  function azure(request, keyHeader) {
    const key = request.headers[keyHeader];
    if (key === undefined) return needs("azure", request);
    return key === CLOUD_KEY ? undefined : refusal(401, "Access denied due to invalid subscription key.");
  }

  function modelInUrl({ fields }) {
    if ("model" in fields) return refusal(400, "model: Extra inputs are not permitted");
    return fields.anthropic_version ? undefined : refusal(400, "anthropic_version: Field required");
  }

  function anthropic(request) {
    if (request.headers["x-api-key"]) return refusal(401, "invalid x-api-key");
    const isOAuth = request.headers["anthropic-beta"]?.includes("oauth-2025-04-20");
    return isOAuth ? needs("anthropic", request) : refusal(401, "OAuth authentication is currently not supported.");
  }

  /** The path, the fake model's path, and the fault of a request. */
  const apis = [
    [/^\/mantle\/anthropic\/v1\/messages$/, "messages", (request) => aws(request, "bedrock-mantle", 401)],
    [
      /^\/runtime\/model\/(?<model>[^/]+)\/invoke$/,
      "messages",
      (request) => aws(request, "bedrock", 403) ?? modelInUrl(request),
    ],
    [
      /^\/vertex\/v1\/projects\/[\w-]+\/locations\/[\w-]+\/publishers\/anthropic\/models\/(?<model>[^/]+):rawPredict$/,
      "messages",
      (request) => needs("google", request) ?? modelInUrl(request),
    ],
    [/^\/foundry\/anthropic\/v1\/messages$/, "messages", (request) => azure(request, "x-api-key")],
    [/^\/openai\/v1\/responses$/, "responses", (request) => azure(request, "api-key")],
    [/^\/v1\/messages$/, "messages", anthropic],
    [/^\/v1\/responses$/, "responses", (request) => needs("openai", request)],
  ];

  async function answer(request) {
    const { method, url, headers, fields } = request;
    const early = (await intercept?.(request)) ?? logins.routes[`${method} ${url.pathname}`]?.(request);
    if (early) return early;
    const [path, target, check] = apis.find(([path]) => path.test(url.pathname)) ?? [];
    const fault = check ? check(request) : refusal(404, `No route for ${url.pathname}`);
    if (fault) {
      refused.push(fault.body.error.message);
      return fault;
    }
    const { anthropic_version = headers["anthropic-version"] ?? "", ...body } = fields;
    body.model ??= decodeURIComponent(path.exec(url.pathname).groups.model);
    if (calls.push({ path: url.pathname, model: body.model, headers }) === expireAfter) logins.live.clear();
    const response = await fetch(`${model.url}/v1/${target}`, {
      method: "POST",
      headers: { authorization: "Bearer fake-model-token", "anthropic-version": anthropic_version },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.text() };
  }

  async function listen(server, scheme) {
    server.on("request", async (incoming, outgoing) => {
      const { method, headers } = incoming;
      const text = await readText(incoming);
      const fields = text.startsWith("{") ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text));
      const url = new URL(incoming.url, `${scheme}://${headers.host}`);
      const { status, body, ...more } = await answer({ method, url, headers, text, fields });
      outgoing.writeHead(status, { "content-type": "application/json", ...more.headers });
      outgoing.end(typeof body === "string" ? body : JSON.stringify(body));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return `${scheme}://127.0.0.1:${server.address().port}`;
  }

  // Azure's library refuses an authority without TLS.
  const certificate = makeCertificate();
  const [url, authority] = [
    await listen(createServer(), "http"),
    await listen(createTlsServer(certificate.tls), "https"),
  ];

  return {
    ...logins,
    url,
    calls,
    refused,
    /** What `id-token: write` gives a job. */
    githubOidc: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/github/oidc?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
    },
    /** Sends every service's requests here, and keeps each library from the metadata address. */
    addresses: {
      ANTHROPIC_BEDROCK_MANTLE_BASE_URL: `${url}/mantle/anthropic`,
      ANTHROPIC_BEDROCK_BASE_URL: `${url}/runtime`,
      AWS_ENDPOINT_URL_STS: `${url}/sts`,
      AWS_EC2_METADATA_DISABLED: "true",
      ANTHROPIC_VERTEX_BASE_URL: `${url}/vertex/v1`,
      CLOUDSDK_API_ENDPOINT_OVERRIDES_STS: url,
      CLOUDSDK_API_ENDPOINT_OVERRIDES_IAMCREDENTIALS: url,
      METADATA_SERVER_DETECTION: "none",
      ANTHROPIC_FOUNDRY_BASE_URL: `${url}/foundry/anthropic`,
      AZURE_OPENAI_ENDPOINT: url,
      AZURE_AUTHORITY_HOST: authority,
      IDENTITY_ENDPOINT: `${url}/managed-identity`,
      IDENTITY_HEADER: "fake",
      NODE_EXTRA_CA_CERTS: certificate.file,
    },
  };
}
