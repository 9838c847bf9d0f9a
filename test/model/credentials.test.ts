import { Anthropic } from "@anthropic-ai/sdk";
import { afterEach, describe, expect, test, vi } from "vitest";
import { credentialHeaders, PROTOCOLS } from "../../src/model/endpoint.ts";
import { done } from "../fakes/model.ts";
import { connected, TOKEN } from "./connected.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const AZURE = "https://team.openai.azure.com/openai/v1/responses";

test.each([
  [{ protocol: "anthropic", url: "https://api.anthropic.com/v1/messages" }, { authorization: "Bearer k" }],
  [{ protocol: "anthropic" }, { authorization: "Bearer k", "x-api-key": "k" }],
  [{}, { authorization: "Bearer k" }],
  [{ url: AZURE }, { authorization: "Bearer k", "api-key": "k" }],
  [{ url: AZURE, token: "eyJa.b.c" }, { authorization: "Bearer eyJa.b.c" }],
  [{ protocol: "anthropic", authHeader: "X-Key" }, { "x-key": "k" }],
  [{ protocol: "anthropic", authHeader: "Authorization" }, { authorization: "Bearer k" }],
  [{ extraHeaders: { Authorization: "Basic b" } }, { authorization: "Basic b" }],
])("the headers for %j", (endpoint, headers) => {
  const defaults = { protocol: "openai", url: "https://gateway.example/v1", token: "k", extraHeaders: {} };
  expect(credentialHeaders({ ...defaults, ...endpoint })).toEqual(headers);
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

test("the Anthropic API version is the installed SDK's", async () => {
  const { fake, ask } = await connected("anthropic", done());
  await ask();
  await new Anthropic({ apiKey: TOKEN, baseURL: fake.url }).messages.create(fake.requests[0].body);
  const [ours, theirs] = fake.requests.map(({ headers }) => headers["anthropic-version"]);
  expect(ours).toBe(theirs);
});
