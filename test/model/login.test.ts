// Logins, through `connect` and the fake clouds. test/e2e/clouds.test.ts has whole reviews.
import { generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../src/model/connect.ts";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { ACCOUNT, AUDIENCES } from "../fakes/cloud-logins.ts";
import { CLOUD_KEY, REGION, startClouds } from "../fakes/clouds.ts";
import { done, startModel } from "../fakes/model.ts";
import { startProxy } from "../fakes/proxy.ts";
import { LOGIN_ACTIONS, onGitHub, onGitLab } from "../support/logins.ts";
import { tempDir, writeFiles } from "../support/repo.ts";
import { TASK, TOOLS } from "./connected.ts";

const REQUEST = { tools: TOOLS, system: "You review.", messages: [TASK], maxOutputTokens: 4000 };
const endpointOf = (env) =>
  resolveEndpoint(
    parseArgs("cli", () => undefined, env),
    { env },
  );

async function open(variables, options) {
  const fake = await startModel(done);
  onTestFinished(fake.close);
  const clouds = await startClouds(fake, options);
  const env = { ...clouds.addresses, ...variables(clouds) };
  // AWS's library reads its address from the process.
  for (const [name, value] of Object.entries(clouds.addresses)) vi.stubEnv(name, value);
  const [endpoint, masked] = [endpointOf(env), []];
  const model = connect(endpoint, (secret) => masked.push(secret));
  const ask = (request, through = model) => through.complete({ ...REQUEST, ...request }, new AbortController().signal);
  return { clouds, endpoint, masked, ask };
}

/** Moves the clock to the last half minute of a credential that was just granted. */
function nearExpiry() {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3570_000);
  onTestFinished(() => clock.mockRestore());
}

const github = (name, more) => (clouds) => ({ ...onGitHub(name, clouds), ...more });
const gitlab = (name) => (clouds) => onGitLab(name, clouds);

test("requests at once, to several models and over several connections, share one exchange and one renewal", async () => {
  const { clouds, endpoint, ask } = await open(github("anthropic"));
  const other = connect({ ...endpoint, model: "other" });
  const askAll = () => Promise.all([ask(), ask(), ask({ model: "fallback" }), ask({}, other)]);
  await askAll();
  expect(clouds.exchanges).toHaveLength(1);
  clouds.live.clear();
  await askAll();
  expect(clouds.exchanges).toHaveLength(2);
});

test.each(["bedrock", "vertex", "anthropic"])("%s: a credential is renewed before it expires", async (name) => {
  const { clouds, ask } = await open(github(name));
  await ask();
  nearExpiry();
  await ask();
  expect([clouds.exchanges.length, clouds.refused]).toEqual([2, []]);
});

test.each(["bedrock", "vertex", "openai"])("%s: GitLab's one token is exchanged again", async (name) => {
  const { clouds, masked, ask } = await open(gitlab(name), { expireAfter: 1 });
  await ask();
  await ask();
  expect(clouds.exchanges).toHaveLength(2);
  expect(masked).toEqual(clouds.secrets);
});

test("a token that cannot be renewed serves until it is refused, and then the run stops with the cause", async () => {
  const { clouds, ask } = await open(gitlab("anthropic"));
  await ask();
  nearExpiry();
  await ask();
  clouds.live.clear();
  await expect(ask()).rejects.toMatchObject({ kind: "fatal", message: expect.stringMatching(/jti_reused.*lifetime/) });
});

test("keys from variables that have expired are not sent twice", async () => {
  const { clouds, ask } = await open(LOGIN_ACTIONS["aws-actions/configure-aws-credentials"]);
  clouds.live.clear();
  await expect(ask()).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("login is still valid"),
  });
  expect(clouds.refused).toHaveLength(1);
});

test("a model that refuses every credential costs one renewal", async () => {
  const intercept = ({ url }) => (url.pathname === "/v1/responses" ? { status: 401, body: {} } : undefined);
  const { clouds, ask } = await open(github("openai"), { intercept });
  await expect(ask()).rejects.toMatchObject({ kind: "fatal", facts: { cost: "nothing" } });
  expect(clouds.exchanges).toHaveLength(2);
});

test.each([
  ["bedrock", /^Cannot log in to AWS: Not authorized.*AWS_ROLE_ARN/],
  ["vertex", /^Cannot log in to Google Cloud: .*expected audience/],
  ["anthropic", /^Cannot log in to Anthropic: .*No rule matches/],
  ["openai", /^Cannot log in to OpenAI: .*No mapping matches/],
])("%s: a refused login is fatal, and an outage is not", async (name, message) => {
  const refused = await open(github(name, { OCR_ID_TOKEN_AUDIENCE: "other" }));
  await expect(refused.ask()).rejects.toMatchObject({ kind: "fatal", message: expect.stringMatching(message) });

  let down = true;
  const intercept = ({ method }) => (down && method === "POST" ? { status: 503, body: {} } : undefined);
  const { ask } = await open(github(name), { intercept });
  await expect(ask()).rejects.toMatchObject({ kind: "transient", facts: { cost: "nothing" } });
  down = false;
  expect((await ask()).message.calls).toHaveLength(1);
});

test.each(["Throttling", "IDPCommunicationError"])("AWS's %s is retried, although it is a 400", async (code) => {
  const body = `<ErrorResponse><Error><Code>${code}</Code><Message>Later</Message></Error></ErrorResponse>`;
  const intercept = ({ method }) => (method === "POST" ? { status: 400, body } : undefined);
  const { ask } = await open(github("bedrock"), { intercept });
  await expect(ask()).rejects.toMatchObject({ kind: "transient", message: expect.stringContaining(code) });
});

test("a login goes through the proxy that its own URL has", async () => {
  const [{ clouds, endpoint, ask }, proxy] = [await open(github("bedrock")), await startProxy()];
  endpoint.login.proxyFor = ({ pathname }) => (pathname === "/sts/" ? proxy.url : undefined);
  await ask();
  expect(proxy.seen).toEqual([`POST ${clouds.url}/sts/`]);
});

test("a login service that quotes the ID token does not give it away", async () => {
  const intercept = ({ fields: { subject_token } }) =>
    subject_token && { status: 400, body: { error: "invalid_grant", error_description: `Bad: ${subject_token}` } };
  const { ask } = await open(github("vertex"), { intercept });
  await expect(ask()).rejects.toThrow("Bad: ***");
});

test("an impersonated account masks the token in between, and a fallback model gets its own URL", async () => {
  const { clouds, masked, ask } = await open(github("vertex", { GOOGLE_SERVICE_ACCOUNT: ACCOUNT }));
  await ask({ model: "claude-haiku-4-5@20251001" });
  expect(clouds.calls).toMatchObject([
    { model: "claude-haiku-4-5@20251001", headers: { authorization: `Bearer ${clouds.secrets[2]}` } },
  ]);
  expect(masked).toEqual(clouds.secrets);
});

test("a service account's key file is exchanged for the cloud's scope", async () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const private_key = privateKey.export({ type: "pkcs8", format: "pem" });
  const dir = tempDir();
  const key = { type: "service_account", project_id: "shop", client_email: ACCOUNT, private_key };
  writeFiles(dir, { "key.json": `\uFEFF${JSON.stringify(key)}` });
  const { login } = endpointOf({ OCR_LLM_PROVIDER: "vertex", GOOGLE_APPLICATION_CREDENTIALS: join(dir, "key.json") });

  // The library's token URL is fixed, so this answers in the place of the network.
  const fetch = vi.fn(async () => Response.json({ access_token: "granted", expires_in: 3600 }));
  const { logIn } = await import("../../src/model/login/google.ts");
  expect(await logIn(login, { fetch })).toMatchObject({ token: "granted", expiresAt: expect.any(Number) });
  const claims = new URLSearchParams(fetch.mock.calls[0][1].body).get("assertion").split(".")[1];
  expect(JSON.parse(Buffer.from(claims, "base64url")).scope).toBe("https://www.googleapis.com/auth/cloud-platform");
});

test("a token file is read anew for each exchange, and the user's betas join the login's", async () => {
  const dir = tempDir();
  const more = { ANTHROPIC_IDENTITY_TOKEN_FILE: join(dir, "token") };
  const { clouds, endpoint, ask } = await open(github("anthropic", more));
  const model = connect({ ...endpoint, extraHeaders: { "Anthropic-Beta": "long" } });
  for (const _ of [1, 2]) {
    writeFiles(dir, { token: `${clouds.idToken(AUDIENCES.anthropic)}\r\n` });
    clouds.live.clear();
    await ask({}, model);
  }
  expect(clouds.calls[1].headers["anthropic-beta"]).toBe("oauth-2025-04-20,long");
});

test.each([
  [{ OCR_LLM_PROVIDER: "bedrock", AWS_REGION: REGION, AWS_BEARER_TOKEN_BEDROCK: CLOUD_KEY }],
  [{ OCR_LLM_PROVIDER: "bedrock", AWS_REGION: REGION, OCR_LLM_TOKEN: CLOUD_KEY, OCR_LLM_MODEL: "arn:aws:x/y" }],
  [{ OCR_LLM_PROVIDER: "foundry", ANTHROPIC_FOUNDRY_API_KEY: CLOUD_KEY }],
  [{ OCR_LLM_PROVIDER: "azure-openai", OCR_LLM_MODEL: "review", AZURE_OPENAI_API_KEY: CLOUD_KEY }],
])("a key needs no login: %j", async (variables) => {
  const { clouds, ask } = await open(() => variables);
  await ask();
  expect([clouds.calls.length, clouds.exchanges]).toEqual([1, []]);
});

test.each([
  ["vertex", "google"],
  ["foundry", "azure"],
  ["azure-openai", "azure"],
])("%s takes an access token as llm-token", async (OCR_LLM_PROVIDER, service) => {
  const named = { OCR_LLM_PROVIDER, OCR_LLM_MODEL: "m", GOOGLE_CLOUD_PROJECT: "shop" };
  const { clouds, ask } = await open(({ grant }) => ({ ...named, OCR_LLM_TOKEN: grant(service) }));
  await ask();
  expect([clouds.calls.length, clouds.refused]).toEqual([1, []]);
});
