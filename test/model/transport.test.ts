import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { Halt } from "../../src/base/errors.ts";
import { PROTOCOLS } from "../../src/model/endpoint.ts";
import { makeCertificate } from "../fakes/certificate.ts";
import { done } from "../fakes/model.ts";
import { startProxy } from "../fakes/proxy.ts";
import { connected, endpointFor, listen } from "./connected.ts";

const never = () => new Promise(() => {});
const DROPPED = { kind: "transient", facts: { cost: "unknown", providerState: "dropped" } };
const UNREACHABLE = { kind: "transient", facts: { cost: "nothing", providerState: "unreachable" } };

const failureAt = async (protocol, endpoint) => (await connected(protocol, done(), { endpoint })).failure();

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("a reset after sending may have been served", async () => {
    const { fake, failure } = await connected(protocol, { reset: true });
    expect(await failure()).toMatchObject(DROPPED);
    expect(fake.requests).toHaveLength(1);
  });

  test("a hung request ends at llm-timeout", async () => {
    const error = await (await connected(protocol, never, { endpoint: { timeoutMs: 400 } })).failure();
    expect(error).toMatchObject({ ...DROPPED, message: expect.stringContaining("llm-timeout") });
  });

  test("an abort rejects with the signal's reason, in flight or before", async () => {
    const controller = new AbortController();
    const halt = new Halt("deadline", "Time is up.");
    const { fake, ask } = await connected(protocol, () => {
      controller.abort(halt);
      return never();
    });
    await expect(ask({}, controller.signal)).rejects.toBe(halt);
    await expect(ask({}, controller.signal)).rejects.toBe(halt);
    expect(fake.requests).toHaveLength(1);
  });

  test("a refused connection costs nothing", async () => {
    const { fake, failure } = await connected(protocol, done());
    await fake.close();
    expect(await failure()).toMatchObject({ ...UNREACHABLE, message: expect.stringContaining("ECONNREFUSED") });
  });

  test("goes through a proxy", async () => {
    const proxy = await startProxy();
    const { fake, ask } = await connected(protocol, done(), { endpoint: { proxy: proxy.url } });
    expect((await ask()).message.calls).toHaveLength(1);
    expect(proxy.seen).toEqual([`POST ${fake.env(protocol).OCR_LLM_URL}`]);
  });
});

test("llm-timeout covers a body that trickles", async () => {
  const server = createServer((_, outgoing) => {
    const drip = setInterval(() => outgoing.write(" "), 20);
    outgoing.on("close", () => clearInterval(drip));
  });
  expect(await failureAt("openai", { url: `http://${await listen(server)}/`, timeoutMs: 400 })).toMatchObject(DROPPED);
});

test("a handshake that hangs ends at llm-timeout, and costs nothing", async () => {
  const url = `https://${await listen(createTcpServer())}/`;
  const error = await failureAt("openai", { url, timeoutMs: 200 });
  expect(error).toMatchObject({ ...UNREACHABLE, message: expect.stringContaining("0.2s") });
});

test("an oversized answer is cut off", async () => {
  const error = await (await connected("openai", { status: 200, body: " ".repeat(17 * 2 ** 20) })).failure();
  expect(error).toMatchObject({ ...DROPPED, message: expect.stringContaining("16 MiB") });
});

test("https to a plain server, and a token that is no header value, stop the run", async () => {
  const plain = await failureAt("openai", (url) => ({ url: url.replace("http:", "https:") }));
  expect(plain).toMatchObject({ kind: "fatal", message: expect.stringContaining("http: or https:") });
  const broken = await failureAt("openai", { token: "secret\nvalue" });
  expect(broken).toMatchObject({ kind: "fatal", message: expect.stringContaining("llm-token") });
  expect(broken.message).not.toContain("secret");
});

test.each(["http:", "https:"])("a proxy that refuses its password stops a run to %s", async (scheme) => {
  const proxy = (await startProxy()).wrong;
  const error = await failureAt("openai", (url) => ({ url: url.replace("http:", scheme), proxy }));
  expect(error).toMatchObject({ kind: "fatal", facts: { cost: "nothing" } });
  expect(error.message).toContain("proxy's user");
  expect(error.message).not.toContain("wrong-password");
});

test("a proxy that hangs up on a tunnel is asked once", async () => {
  let asked = 0;
  const server = createTcpServer(async (socket) => {
    asked++;
    await once(socket, "data");
    socket.end();
  });
  const proxy = `http://${await listen(server)}`;
  const error = await failureAt("openai", (url) => ({ url: url.replace("http:", "https:"), proxy, timeoutMs: 2000 }));
  expect(error).toMatchObject(UNREACHABLE);
  expect(asked).toBe(1);
});

test("a private CA is refused with a hint, and trusted through NODE_EXTRA_CA_CERTS, behind a proxy too", async () => {
  const { file, tls } = makeCertificate();
  const { fake, failure } = await connected("anthropic", done(), { tls });
  expect(await failure()).toMatchObject({ kind: "fatal", message: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
  expect(fake.requests).toEqual([]);

  const proxy = await startProxy();
  const endpoints = PROTOCOLS.flatMap((protocol) =>
    [undefined, proxy.url].map((url) => endpointFor(fake, protocol, { proxy: url })),
  );
  const source = (name) => JSON.stringify(new URL(`../../src/model/${name}.ts`, import.meta.url));
  const script = `
    const [{ connect }, { probe }] = await Promise.all([import(${source("connect")}), import(${source("probe")})]);
    for (const each of ${JSON.stringify(endpoints)}) await probe(connect(each), new AbortController().signal);`;
  const loopbackOnly = new URL("../support/loopback-only.mjs", import.meta.url).href;
  const args = ["--import", "tsx", "--import", loopbackOnly, "--input-type=module", "--eval", script];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: file };
  expect((await promisify(execFile)(process.execPath, args, { env })).stdout).toBe("");
  expect(fake.requests).toHaveLength(12);
  expect(new Set(proxy.seen)).toEqual(new Set([`CONNECT ${new URL(fake.url).host}`]));
});
