// A scripted model on loopback. It speaks all three protocols and refuses what the real services refuse.
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { text as readText } from "node:stream/consumers";
import { anthropic } from "./model-anthropic.ts";
import { chat, responses } from "./model-openai.ts";

const ADAPTERS = [anthropic, chat, responses];
const SAMPLING = ["temperature", "top_p", "top_k"];

/** One tool call, for a turn's `calls`. `args` is an object, or raw text. */
export const call = (name, args = {}) => ({ name, arguments: args });

/** A turn that ends the review of a unit. */
export const done = () => ({ calls: [call("task_done")] });

/** A turn that reports findings (`{ content, existing_code, ... }`) and ends the review of a unit. */
export const comment = (...findings) => ({
  calls: [
    call("code_comment", { comments: findings.map((finding) => ({ severity: "high", category: "bug", ...finding })) }),
    call("task_done"),
  ],
});

/**
 * `script(request)` may be async, and may never settle. It is given
 * `{ protocol, path, headers, body, system, tools, task, last, text, round, maxOutputTokens, inputTokens }`
 * and answers with one of:
 * - a turn, `{ text?, calls?: [{ name, arguments, id? }], thinking?, truncated?, usage?, fingerprint? }`, where `id: null` sends no
 *   id, and `usage` is `{ input?, output?, cacheRead?, cacheWrite? }`, or `null` to report none (it is still billed);
 * - a raw answer, `{ status, body?, headers? }`;
 * - `{ reset: true }`.
 *
 * Options: `token` (`null` to need none), `contextWindow`, `streamOnly` (the script must answer with raw events), `tls: { key, cert }`.
 * `requests` lists every request, `refused` the fake's own refusals, and `billed()` is input plus output tokens.
 */
export async function startModel(script, options = {}) {
  const { token = "fake-model-token", contextWindow = Number.POSITIVE_INFINITY, tls } = options;
  const requests = [];
  const refused = [];
  /** Call id → the thinking that was sent with it, and must come back. */
  const thoughts = new Map();
  let billed = 0;
  let serial = 0;

  function refuse(adapter, status, message, code) {
    refused.push(message);
    return { status, body: adapter.error(status, message, code) };
  }

  async function answer(path, headers, body) {
    const adapter = ADAPTERS.find((each) => path.split("?")[0].endsWith(each.path));
    if (!adapter) return refuse(chat, 404, `Invalid URL (POST ${path})`);
    const request = { protocol: adapter.protocol, path, headers, body, ...view(adapter.read(body), body) };
    requests.push(request);

    const keys = [headers["x-api-key"], headers["api-key"], headers.authorization?.replace(/^Bearer /, "")];
    if (token !== null && !keys.includes(token)) return refuse(adapter, 401, "Invalid API key", "invalid_api_key");
    const [fault] = [...commonFaults(body, options), ...adapter.faults(body, thoughts)];
    if (fault) return refuse(adapter, 400, fault);
    if (request.inputTokens + (request.maxOutputTokens ?? 0) > contextWindow) {
      return refuse(adapter, 400, adapter.overflow(request, contextWindow), "context_length_exceeded");
    }

    const turn = await script(request);
    return turn.status || turn.reset ? turn : { status: 200, body: serve(adapter, request, turn) };
  }

  function serve(adapter, request, turn) {
    const calls = (turn.calls ?? []).map(({ name, arguments: args = {}, id = `call_${++serial}` }) => ({
      id: id ?? undefined,
      name,
      arguments: typeof args === "string" ? args : JSON.stringify(args),
    }));
    for (const { id } of calls) thoughts.set(id, turn.thinking);
    const written = [turn.thinking, turn.text, ...calls.flatMap((each) => [each.name, each.arguments])].join("");
    const output = Math.min(Math.max(1, tokens(written)), request.maxOutputTokens ?? Number.POSITIVE_INFINITY);
    const usage = { input: request.inputTokens, output, cacheRead: 0, cacheWrite: 0, ...turn.usage };
    billed += usage.input + usage.output;
    const reported = turn.usage === null ? undefined : usage;
    return adapter.write({ ...turn, id: ++serial, model: request.body.model, calls, usage: reported }, request.body);
  }

  async function handle(incoming, outgoing) {
    const { reset, status, body, headers } = await readText(incoming)
      .then((text) => answer(incoming.url, incoming.headers, JSON.parse(text)))
      .catch((error) => refuse(chat, 400, `The fake model failed: ${error.stack}`));
    if (reset) return incoming.socket.resetAndDestroy();
    outgoing.writeHead(status, { "content-type": "application/json", ...headers });
    outgoing.end(typeof body === "string" ? body : JSON.stringify(body));
  }

  const server = (tls ? createTlsServer(tls, handle) : createServer(handle)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;

  return {
    url,
    requests,
    refused,
    billed: () => billed,
    env: (protocol = "anthropic") => ({
      OCR_LLM_URL: `${url}/v1${ADAPTERS.find((each) => each.protocol === protocol).path}`,
      OCR_LLM_PROTOCOL: protocol,
      OCR_LLM_MODEL: "fake-model",
      ...(token !== null && { OCR_LLM_TOKEN: token }),
    }),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

const tokens = (text) => Math.ceil(Buffer.byteLength(text) / 4);

/** What a script sees, from a dialect's `{ system, tools, parts: [{ role, text }], maxOutputTokens }`. */
function view({ system, tools, parts, maxOutputTokens }, body) {
  const turns = [];
  for (const { role, text } of parts) {
    if (turns.at(-1)?.role === role) turns.at(-1).text += `\n${text}`;
    else turns.push({ role, text });
  }
  const asked = turns.filter((turn) => turn.role === "user");
  const text = [system, ...turns.map((turn) => turn.text)].join("\n");
  return {
    system,
    tools,
    task: asked[0]?.text ?? "",
    last: asked.at(-1)?.text ?? "",
    text,
    round: turns.length - asked.length + 1,
    maxOutputTokens,
    inputTokens: tokens(text + (body.tools ? JSON.stringify(body.tools) : "")),
  };
}

function* commonFaults(body, { streamOnly }) {
  if (/(?<!\\)\\ud[89a-f]/.test(JSON.stringify(body)))
    yield "The request body is not valid JSON: no low surrogate in string";
  if (!body.model) yield "model: Field required";
  if (body.stream && !streamOnly) yield "The fake model does not stream.";
  if (!body.stream && streamOnly) yield "This model only support stream mode, please enable the stream parameter.";
  for (const name of SAMPLING) if (name in body) yield `Unsupported parameter: '${name}' is not supported.`;
  const choice = body.tool_choice?.type ?? body.tool_choice ?? "auto";
  if (choice !== "auto" && choice !== "none") yield "tool_choice: forced tool use is not supported for this model.";
}
