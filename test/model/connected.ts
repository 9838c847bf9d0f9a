import { once } from "node:events";
import { onTestFinished } from "vitest";
import { connect } from "../../src/model/connect.ts";
import { startModel } from "../fakes/model.ts";

export const TOKEN = "fake-model-token";
export const TOOLS = [{ name: "file_read", description: "Reads a file.", parameters: { type: "object" } }];
export const TASK = { role: "user", shared: "The change.", text: "Review a.ts." };

export function endpointFor(fake, protocol, overrides = {}) {
  const url = fake.env(protocol).OCR_LLM_URL;
  const defaults = { extraHeaders: {}, extraBody: {}, timeoutMs: 20_000, source: "the test" };
  return { protocol, url, model: "fake-model", token: TOKEN, ...defaults, ...overrides };
}

/** A fake model and a connection to it. `endpoint` overrides fields, or makes overrides from the default URL. */
export async function connected(protocol, script, { endpoint = {}, ...options } = {}) {
  const fake = await startModel(typeof script === "function" ? script : () => script, options);
  onTestFinished(fake.close);
  const overrides = typeof endpoint === "function" ? endpoint(fake.env(protocol).OCR_LLM_URL) : endpoint;
  const model = connect(endpointFor(fake, protocol, overrides));
  const ask = (request = {}, signal = new AbortController().signal) =>
    model.complete(
      { tools: TOOLS, system: "You review.", messages: [TASK], maxOutputTokens: 4000, ...request },
      signal,
    );
  const failure = (request) => ask(request).then(unexpected, (error) => error);
  return { fake, model, ask, failure };
}

function unexpected(reply) {
  throw new Error(`Expected a failure, got ${JSON.stringify(reply)}`);
}

/** The conversation after `reply`, with a result for each of its calls. */
export function following({ message }, text = "1 | code") {
  const results = message.calls.map(({ id }) => ({ callId: id, text }));
  return { messages: [TASK, JSON.parse(JSON.stringify(message)), { role: "user", results }] };
}

/** Listens on loopback until the test ends, and gives `host:port`. */
export async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${server.address().port}`;
}

export const refusal = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
