import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseArgs } from "../../src/options/args.ts";
import { endpointWithToken, resolveEndpoint, secretsOf } from "../../src/options/endpoint/resolve.ts";
import { POOL, ROLE } from "../fakes/cloud-logins.ts";
import { tempDir, writeFiles } from "../support/repo.ts";

const argsOf = (env) => parseArgs("cli", () => undefined, env);
const resolve = (env) => resolveEndpoint(argsOf(env), { env });

const BEDROCK = { OCR_LLM_PROVIDER: "bedrock", AWS_REGION: "us-east-1" };
const VERTEX = { OCR_LLM_PROVIDER: "vertex", GOOGLE_CLOUD_PROJECT: "shop" };
const FOUNDRY = { OCR_LLM_PROVIDER: "foundry", ANTHROPIC_FOUNDRY_RESOURCE: "team" };
const AZURE = { OCR_LLM_PROVIDER: "azure-openai", OCR_LLM_MODEL: "review" };
const RULE = { ANTHROPIC_FEDERATION_RULE_ID: "fdrl_1", ANTHROPIC_ORGANIZATION_ID: "org" };
const GITHUB = { ACTIONS_ID_TOKEN_REQUEST_URL: "https://oidc.test/?v=2", ACTIONS_ID_TOKEN_REQUEST_TOKEN: "request" };

const MANTLE = "https://bedrock-mantle.us-east-1.api.aws";
const RESOURCE = "https://team.services.ai.azure.com";
const OPENAI = "https://team.openai.azure.com";

test.each([
  [BEDROCK, `${MANTLE}/anthropic`],
  [{ OCR_LLM_PROVIDER: " Bedrock ", AWS_DEFAULT_REGION: '"US-EAST-1"\r' }, `${MANTLE}/anthropic`],
  [{ ...BEDROCK, OCR_LLM_URL: `${MANTLE}/` }, `${MANTLE}/anthropic`],
  [{ ...BEDROCK, OCR_LLM_URL: `${MANTLE}/anthropic/v1/messages` }, `${MANTLE}/anthropic`],
  [{ ...BEDROCK, OCR_LLM_URL: "https://g.test", ANTHROPIC_BEDROCK_MANTLE_BASE_URL: MANTLE }, "https://g.test"],
  [{ ...BEDROCK, OCR_LLM_MODEL: "us.anthropic.claude-opus-5-6" }, "https://bedrock-runtime.us-east-1.amazonaws.com"],
  [VERTEX, "https://aiplatform.googleapis.com/v1"],
  [{ ...VERTEX, CLOUD_ML_REGION: "eu" }, "https://aiplatform.eu.rep.googleapis.com/v1"],
  [{ ...VERTEX, CLOUD_ML_REGION: "us-east5" }, "https://us-east5-aiplatform.googleapis.com/v1"],
  [{ ...VERTEX, OCR_LLM_URL: "https://g.test/v1/projects/p/locations/l/models/m:rawPredict" }, "https://g.test/v1"],
  [FOUNDRY, `${RESOURCE}/anthropic`],
  [{ ...FOUNDRY, OCR_LLM_URL: `${RESOURCE}/anthropic/v1/messages` }, `${RESOURCE}/anthropic`],
  [{ ...AZURE, AZURE_OPENAI_ENDPOINT: `${OPENAI}/` }, `${OPENAI}/openai/v1/responses`],
  [{ ...AZURE, OCR_LLM_URL: `${OPENAI}/openai/v1/` }, `${OPENAI}/openai/v1/responses`],
  [{ ...AZURE, OCR_LLM_URL: OPENAI, OCR_LLM_PROTOCOL: "openai" }, `${OPENAI}/openai/v1/chat/completions`],
  [
    { OCR_LLM_PROVIDER: "azure-openai", OCR_LLM_URL: `${OPENAI}/openai/deployments/d?api-version=1` },
    `${OPENAI}/openai/deployments/d/chat/completions?api-version=1`,
  ],
  [{ ...RULE, ...GITHUB }, "https://api.anthropic.com/v1/messages"],
])("%j goes to %s", (env, url) => {
  expect(resolve(env)).toMatchObject({ url, login: expect.anything() });
});

test.each([
  [{ OCR_LLM_PROVIDER: "bedrock" }, "Set AWS_REGION"],
  [{ ...BEDROCK, AWS_REGION: "US East (Ohio)" }, "AWS_REGION cannot be used. Use the region's id"],
  [{ ...BEDROCK, AWS_ACCESS_KEY_ID: "id" }, "Set both, or neither"],
  [{ ...BEDROCK, AWS_ROLE_ARN: ROLE }, "id-token: write"],
  [{ ...BEDROCK, OCR_LLM_TOKEN: "sk-ant-x" }, "llm-token is a key for anthropic"],
  [{ ...BEDROCK, OCR_LLM_PROTOCOL: "openai" }, "Unset llm-protocol"],
  [{ ...BEDROCK, OCR_LLM_AUTH_HEADER: "api-key" }, "llm-extra-headers"],
  [{ ...BEDROCK, OCR_LLM_URL: "https://g.test/?key=1" }, "cannot have a query"],
  [{ OCR_LLM_PROVIDER: "vertex" }, "Set ANTHROPIC_VERTEX_PROJECT_ID"],
  [{ ...VERTEX, GOOGLE_WORKLOAD_IDENTITY_PROVIDER: "github" }, "Use projects/NUMBER"],
  [{ ...VERTEX, GOOGLE_APPLICATION_CREDENTIALS: '{"private_key": "k"}' }, /^[^{]*path of a credentials file/],
  [{ OCR_LLM_PROVIDER: "foundry" }, "Set ANTHROPIC_FOUNDRY_RESOURCE"],
  [{ ...FOUNDRY, ANTHROPIC_FOUNDRY_RESOURCE: RESOURCE }, "put its URL in llm-url"],
  [{ ...FOUNDRY, AZURE_CLIENT_SECRET: "secret" }, "AZURE_TENANT_ID"],
  [AZURE, "Set AZURE_OPENAI_ENDPOINT"],
  [{ OCR_LLM_PROVIDER: "azure-openai", OCR_LLM_URL: OPENAI }, "name of your deployment"],
  [{ ANTHROPIC_FEDERATION_RULE_ID: "fdrl_1" }, "ANTHROPIC_ORGANIZATION_ID is not"],
  [{ OPENAI_IDENTITY_PROVIDER_ID: "idp" }, "OPENAI_SERVICE_ACCOUNT_ID is not"],
])("%j is refused with what to set", (env, message) => {
  expect(() => resolve(env)).toThrow(message);
});

test("a key comes before a login, and a vendor's key never goes to a cloud", () => {
  expect(resolve({ ...RULE, ...GITHUB, ANTHROPIC_API_KEY: "k" })).toMatchObject({ token: "k", login: undefined });
  expect(resolve({ ...BEDROCK, AWS_BEARER_TOKEN_BEDROCK: "k", AWS_ROLE_ARN: ROLE }).token).toBe("k");
  expect(resolve({ ...FOUNDRY, ANTHROPIC_API_KEY: "k" }).token).toBeUndefined();
});

test("a cloud's variables do nothing without llm-provider, and a federated token never goes to llm-url", () => {
  expect(resolve({ AWS_REGION: "us-east-1", AWS_ROLE_ARN: ROLE, ...GITHUB })).toBeUndefined();
  expect(resolve({ ...RULE, ...GITHUB, OCR_LLM_URL: "https://g.test", OCR_LLM_MODEL: "m" }).login).toBeUndefined();
});

test("Google's credentials name the project, also in a file that was saved on Windows, and their key is a secret", () => {
  const dir = tempDir();
  writeFiles(dir, { "key.json": `\uFEFF${JSON.stringify({ project_id: "shop", private_key: "key" })}\r\n` });
  const endpoint = resolve({ OCR_LLM_PROVIDER: "vertex", GOOGLE_APPLICATION_CREDENTIALS: join(dir, "key.json") });
  expect([endpoint.cloud.project, ...secretsOf(endpoint)]).toEqual(["shop", "key"]);
  const pool = { GOOGLE_WORKLOAD_IDENTITY_PROVIDER: `//iam.googleapis.com/${POOL}` };
  expect(resolve({ OCR_LLM_PROVIDER: "vertex", ...pool, ...GITHUB })).toMatchObject({
    cloud: { project: "4711" },
    login: { federation: { tokenUrl: "https://sts.googleapis.com/v1/token" } },
  });
});

test("a resource in a sovereign cloud gets that cloud's scope", () => {
  const { login } = resolve({ ...AZURE, OCR_LLM_URL: "https://team.openai.azure.us" });
  expect(login.scope).toBe("https://cognitiveservices.azure.us/.default");
});

describe("a run without the repository's secrets", () => {
  const restricted = (env) => endpointWithToken(argsOf(env), env);

  test.each([BEDROCK, FOUNDRY, { ...BEDROCK, AWS_ROLE_ARN: ROLE }, { ...RULE, OCR_ID_TOKEN: "the-fork's" }])(
    "has no credentials with %j",
    (env) => expect(restricted(env)).toBeUndefined(),
  );

  test.each([
    { ...BEDROCK, AWS_ROLE_ARN: "" },
    { ...VERTEX, GOOGLE_WORKLOAD_IDENTITY_PROVIDER: "" },
    { ...FOUNDRY, AZURE_TENANT_ID: "tenant", AZURE_CLIENT_ID: "" },
    { ...FOUNDRY, ANTHROPIC_FOUNDRY_API_KEY: "" },
  ])("has none if it may ask for an ID token, as Dependabot's may, but a secret is withheld: %j", (env) => {
    expect(restricted({ ...env, ...GITHUB })).toBeUndefined();
  });

  test.each([FOUNDRY, { ...BEDROCK, AWS_ROLE_ARN: "", AWS_ACCESS_KEY_ID: "id", AWS_SECRET_ACCESS_KEY: "key" }])(
    "has those of an earlier login step with %j",
    (env) => expect(restricted({ ...env, ...GITHUB }).login).toBeDefined(),
  );

  test("has them if GitHub gives it an ID token", () => {
    expect(restricted({ ...RULE, ...GITHUB }).login.kind).toBe("anthropic");
  });
});
