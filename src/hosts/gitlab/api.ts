// GitLab's REST API. The usual client sends a position as a form, which turns a suggestion's line ends into CRLF, and
// repeats a failed POST, which doubles comments.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { rootCertificates } from "node:tls";
import { Agent, type Dispatcher, request } from "undici";
import { messageOf } from "../../base/errors.ts";
import { proxyAgent } from "../../model/proxy.ts";
import { proxyFor } from "../../options/endpoint/url.ts";
import type { Environment } from "../../options/option.ts";
import { Uncertain } from "../comments/service.ts";
import type { Context } from "./context.ts";
import { log } from "./log.ts";
import { Refused } from "./refusal.ts";

const TIMEOUT_MS = 20_000;
const MAX_WAIT_SECONDS = 60;
const MAX_TRIES = 3;

type Method = "GET" | "POST" | "PUT";

/** A call rejects with `Refused`, with `Uncertain`, or with the signal's reason. */
export interface Api {
  call<T>(method: Method, path: string, body?: object): Promise<T>;
  /** Every page of a list. */
  list<T>(path: string): Promise<T[]>;
}

interface Answer {
  status: number;
  headers: Dispatcher.ResponseData["headers"];
  text: string;
}

export function openApi(token: string, { apiUrl, caFile }: Context, env: Environment, signal: AbortSignal): Api {
  const dispatcher = dispatcherFor(new URL(apiUrl), caFile, env);

  /** Redirects are not followed, so the token goes nowhere else. */
  async function exchange(method: Method, path: string, body?: object): Promise<Answer> {
    const answer = await request(`${apiUrl}/${path}`, {
      dispatcher,
      signal,
      method,
      headers: { "private-token": token, "content-type": "application/json", "user-agent": "ocr-action" },
      body: body && JSON.stringify(body),
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
    });
    return { status: answer.statusCode, headers: answer.headers, text: await answer.body.text() };
  }

  /** A rate limit stores nothing, so any call may wait one out. After another failure, only a read is repeated. */
  async function send(method: Method, path: string, body?: object): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      const answer = await exchange(method, path, body).catch((error): Answer => {
        signal.throwIfAborted();
        return { status: 0, headers: {}, text: messageOf(error) || String(error.code) };
      });
      const { status, headers, text } = answer;
      if (status >= 200 && status < 300) return answer;

      const limited = status === 429;
      const passing = status === 0 || status >= 500;
      const seconds = limited ? Number(headers["retry-after"]) || MAX_WAIT_SECONDS : tries;
      const worthIt = tries < MAX_TRIES && seconds <= MAX_WAIT_SECONDS;
      if (!worthIt || !(limited || (passing && method === "GET"))) {
        const refused = new Refused(status, text.replaceAll(token, "***"));
        throw passing ? new Uncertain(refused.message, { cause: refused }) : refused;
      }
      if (limited) log(`GitLab's rate limit was reached. Waiting ${seconds}s.`);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }

  return {
    call: async (method, path, body) => parsed(await send(method, path, body)),
    async list<T>(path: string) {
      const items: T[] = [];
      // The Link header holds the instance's public URL, which a runner may not reach.
      for (let page = 1; page; ) {
        const answer = await send("GET", `${path}?per_page=100&page=${page}`);
        items.push(...parsed<T[]>(answer));
        page = Number(answer.headers["x-next-page"]);
      }
      return items;
    },
  };
}

function parsed<T>({ text }: Answer): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("GitLab's API did not answer with JSON. Check for a sign-in page or a proxy in front of it.");
  }
}

function dispatcherFor(url: URL, caFile: string | undefined, env: Environment): Dispatcher {
  // Naming any certificate replaces all that Node trusts by itself.
  const files = [caFile, env.NODE_EXTRA_CA_CERTS].flatMap((file) => file || []);
  const tls = caFile ? { ca: [...rootCertificates, ...files.map((file) => readFileSync(file))] } : {};
  const uri = proxyFor(url, env);
  return uri ? proxyAgent(uri, tls) : new Agent({ connect: tls });
}
