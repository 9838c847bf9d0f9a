// A proxy between a reviewer and the model, so that no figure rests on what a reviewer says of itself.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { request } from "undici";

/** Stands in for `endpoint` at `url`. `figures()` sums up the requests that have passed. */
export async function startMeter(endpoint) {
  const upstream = new URL(endpoint);
  const calls = [];

  async function forward(incoming, outgoing) {
    const body = await buffer(incoming);
    const call = { turns: turnsOf(body), ...NO_USAGE };
    call.depth = 1 + (causeOf(call, calls)?.depth ?? 0);
    const { host: _, connection: __, "transfer-encoding": ___, ...headers } = incoming.headers;
    const response = await request(new URL(incoming.url, upstream), {
      method: incoming.method,
      headers: { ...headers, "accept-encoding": "identity" },
      body,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const text = await response.body.text();
    if (response.statusCode === 200) calls.push({ ...call, ...usageOf(text) });
    outgoing.writeHead(response.statusCode, response.headers).end(text);
  }

  const server = createServer((incoming, outgoing) =>
    forward(incoming, outgoing).catch((error) => outgoing.writeHead(502).end(error.message)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sum = (key) => calls.reduce((total, call) => total + call[key], 0);
  return {
    url: `http://127.0.0.1:${server.address().port}${upstream.pathname}${upstream.search}`,
    figures: () => ({
      requests: calls.length,
      input_tokens: sum("input"),
      output_tokens: sum("output"),
      round_trips: Math.max(0, ...calls.map((call) => call.depth)),
    }),
    close: () => server.close().closeAllConnections(),
  };
}

/** The answer that a request waited for: its conversation's last one or, for a new conversation, the latest of all. */
function causeOf({ turns }, answered) {
  const continues = (earlier) =>
    earlier.turns.length < turns.length && earlier.turns.every((turn, index) => turn === turns[index]);
  return answered.findLast(continues) ?? answered.at(-1);
}

function turnsOf(body) {
  const { messages, input } = JSON.parse(body.toString());
  const withoutCacheMarks = (key, value) => (key === "cache_control" ? undefined : value);
  return [messages ?? input].flat().map((turn) => JSON.stringify(turn, withoutCacheMarks));
}

const NO_USAGE = { input: 0, output: 0 };

/** From a reply or a stream of events, in any of the three protocols. Cached input counts in full. */
function usageOf(text) {
  const events = text.trimStart().startsWith("{") ? [text] : (text.match(/(?<=^data: ?)\{.*$/gm) ?? []);
  const usages = events
    .map((event) => JSON.parse(event))
    .flatMap((it) => (it.response ?? it.message ?? it).usage ?? []);
  const most = (...keys) => Math.max(0, ...usages.map((usage) => keys.reduce((n, key) => n + (usage[key] ?? 0), 0)));
  return {
    input: most("prompt_tokens", "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"),
    output: most("completion_tokens", "output_tokens"),
  };
}
