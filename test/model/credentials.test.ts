import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Anthropic } from "@anthropic-ai/sdk";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { authHeaders, PROTOCOLS } from "../../src/model/endpoint.ts";
import { done } from "../fakes/model.ts";
import { connected, TOKEN } from "./connected.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const FOUNDRY = "https://team.services.ai.azure.com/anthropic/v1/messages";
const AZURE = "https://team.openai.azure.com/openai/v1/responses";

test.each([
  [{ protocol: "anthropic", url: "https://api.anthropic.com/v1/messages" }, { authorization: "Bearer k" }],
  [{ protocol: "anthropic" }, { authorization: "Bearer k", "x-api-key": "k" }],
  [{ protocol: "anthropic", url: "https://bedrock-mantle.us-east-1.api.aws/anthropic" }, { authorization: "Bearer k" }],
  [{ protocol: "anthropic", url: "https://aws-external-anthropic.us-east-1.api.aws" }, { "x-api-key": "k" }],
  [{ protocol: "anthropic", url: FOUNDRY }, { "x-api-key": "k" }],
  [{ protocol: "anthropic", url: FOUNDRY, token: "eyJa.b.c" }, { authorization: "Bearer eyJa.b.c" }],
  [{}, { authorization: "Bearer k" }],
  [{ url: AZURE }, { authorization: "Bearer k", "api-key": "k" }],
  [{ url: AZURE, token: "eyJa.b.c" }, { authorization: "Bearer eyJa.b.c" }],
  [{ protocol: "anthropic", authHeader: "X-Key" }, { "x-key": "k" }],
  [{ protocol: "anthropic", authHeader: "Authorization" }, { authorization: "Bearer k" }],
])("the headers for %j", (endpoint, headers) => {
  const defaults = { protocol: "openai", url: "https://gateway.example/v1", token: "k", extraHeaders: {} };
  expect(authHeaders({ ...defaults, ...endpoint })).toEqual(headers);
});

test.each(["openai", "openai-responses"])("%s keeps Azure's query and sends its header", async (protocol) => {
  const endpoint = (url) => ({ url: `${url.replace("/v1", "/openai/deployments/d")}?api-version=2025-04-01-preview` });
  const { fake, ask } = await connected(protocol, done(), { endpoint });
  await ask();
  expect(fake.requests[0].path).toMatch(/^\/openai\/deployments\/d\/[a-z/]+\?api-version=2025-04-01-preview$/);
  expect(fake.requests[0].headers["api-key"]).toBe(TOKEN);
});

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("with no token, sends no credential and nothing from the SDKs' variables, and logs nothing", async () => {
    const names = "API_KEY AUTH_TOKEN ADMIN_KEY ORG_ID PROJECT_ID ORGANIZATION_ID WORKSPACE_ID PROFILE".split(" ");
    for (const vendor of ["ANTHROPIC", "OPENAI"]) {
      for (const name of names) vi.stubEnv(`${vendor}_${name}`, "ambient");
      vi.stubEnv(`${vendor}_BASE_URL`, "http://127.0.0.1:1/ambient");
      vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "X-Ambient: ambient\nanthropic-version: ambient");
      vi.stubEnv(`${vendor}_LOG`, "debug");
    }
    const logs = ["log", "info", "debug", "warn", "error"].map((level) => vi.spyOn(console, level));
    const endpoint = { token: undefined, model: "claude-opus-4-5", extraHeaders: { "X-Team": "blue" } };
    const { fake, ask } = await connected(protocol, done(), { token: null, endpoint });
    await ask();

    const [request] = fake.requests;
    expect(JSON.stringify(request)).not.toMatch(/ambient|unused|authorization|api-key|stainless/i);
    expect(request.headers["x-team"]).toBe("blue");
    expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
  });

  test("a malformed *_CUSTOM_HEADERS does not fail a request, and stays in the environment", async () => {
    for (const vendor of ["ANTHROPIC", "OPENAI"]) vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "not a name: €");
    expect((await (await connected(protocol, done())).ask()).message.calls).toHaveLength(1);
    expect(process.env.OPENAI_CUSTOM_HEADERS).toBe("not a name: €");
  });

  test("llm-extra-headers replace the token's header, the SDK's and ours", async () => {
    const extraHeaders = {
      Authorization: "Basic b",
      "Anthropic-Version": "2023-06-01",
      "Content-Type": "application/json; charset=utf-8",
      "User-Agent": "team",
    };
    const { fake, ask } = await connected(protocol, done(), { token: null, endpoint: { extraHeaders } });
    await ask();
    const names = Object.keys(extraHeaders);
    expect(names.map((name) => fake.requests[0].headers[name.toLowerCase()])).toEqual(Object.values(extraHeaders));
  });

  test("llm-auth-header alone carries the token", async () => {
    const { fake, ask } = await connected(protocol, done(), { endpoint: { authHeader: "Api-Key" } });
    await ask();
    expect(Object.entries(fake.requests[0].headers).filter(([, value]) => value.includes(TOKEN))).toEqual([
      ["api-key", TOKEN],
    ]);
  });

  test("sends the path and query of llm-url as they were typed", async () => {
    const query = "?code=a+b/c==&tag=1&tag=2&flag&sig=%2b";
    const endpoint = (url) => ({ url: url.replace("/v1", "/team%20a") + query });
    const { fake, ask } = await connected(protocol, done(), { endpoint });
    await ask();
    expect(fake.url + fake.requests[0].path).toBe(endpoint(fake.env(protocol).OCR_LLM_URL).url);
  });

  test("a redirect takes the token nowhere", async () => {
    const elsewhere = await connected(protocol, done());
    const target = elsewhere.fake.env(protocol).OCR_LLM_URL;
    const { failure } = await connected(protocol, { status: 307, headers: { location: `${target}?ticket=1` } });
    const error = await failure();
    expect(error.kind).toBe("fatal");
    expect(error.message.endsWith(`set llm-url to ${target}`)).toBe(true);
    expect(elsewhere.fake.requests).toEqual([]);
  });
});

test("with no token, Anthropic's profile files are not used", async () => {
  const home = mkdtempSync(join(tmpdir(), "profile-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const files = {
    configs: { authentication: { type: "user_oauth" }, workspace_id: "ambient" },
    credentials: { type: "oauth_token", access_token: "ambient" },
  };
  for (const [folder, json] of Object.entries(files)) {
    mkdirSync(join(home, "anthropic", folder), { recursive: true });
    writeFileSync(join(home, "anthropic", folder, "default.json"), JSON.stringify(json), { mode: 0o600 });
  }
  vi.stubEnv("XDG_CONFIG_HOME", home);
  const { fake, ask } = await connected("anthropic", done(), { token: null, endpoint: { token: undefined } });
  await ask();
  await new Anthropic({ baseURL: fake.url }).messages.create(fake.requests[0].body);
  const [ours, plainSdk] = fake.requests.map(({ headers }) => JSON.stringify(headers));
  expect(plainSdk).toContain("Bearer ambient");
  expect(ours).not.toMatch(/ambient|oauth/);
});

test("the Anthropic API version is the installed SDK's", async () => {
  const { fake, ask } = await connected("anthropic", done());
  await ask();
  await new Anthropic({ apiKey: TOKEN, baseURL: fake.url }).messages.create(fake.requests[0].body);
  const [ours, theirs] = fake.requests.map(({ headers }) => headers["anthropic-version"]);
  expect(ours).toBe(theirs);
});
