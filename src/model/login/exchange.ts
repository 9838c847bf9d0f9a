// One login: loads the cloud's library, lends it our transport, and turns its failure into a `ModelError`.
import { readFile } from "node:fs/promises";
import { messageOf } from "../../base/errors.ts";
import { isObject, parseJson } from "../../base/json.ts";
import type { Endpoint } from "../endpoint.ts";
import { ModelError } from "../model.ts";
import { createFetch, untilAborted } from "../transport.ts";
import type { Credential, IdTokenSource, LogIn, Login, LoginPorts } from "./login.ts";

type Kind = Login["kind"];

const SERVICES: { [K in Kind]: Service<Extract<Login, { kind: K }>> } = {
  aws: {
    name: "AWS",
    load: () => import("./aws.ts"),
    hint: "Log in to AWS before this step, or set AWS_ROLE_ARN to a role that trusts this job's ID token.",
  },
  google: {
    name: "Google Cloud",
    load: () => import("./google.ts"),
    hint: "Log in to Google Cloud before this step, or set GOOGLE_WORKLOAD_IDENTITY_PROVIDER to a provider that admits this job's ID token.",
  },
  azure: {
    name: "Azure",
    load: () => import("./azure.ts"),
    hint: "Log in to Azure before this step, or set AZURE_TENANT_ID and AZURE_CLIENT_ID to an identity that trusts this job's ID token.",
  },
  anthropic: {
    name: "Anthropic",
    load: () => import("./anthropic.ts"),
    hint: "Check that the federation rule matches this job's ID token. On GitLab, its token lifetime must also cover the whole review.",
  },
  openai: {
    name: "OpenAI",
    load: () => import("./openai.ts"),
    hint: "Check that the service account's mapping matches this job's ID token.",
  },
};

interface Service<Settings extends Login> {
  name: string;
  load(): Promise<{ logIn: LogIn<Settings> }>;
  hint: string;
}

const LOGIN_TIMEOUT_MS = 60_000;
const MAX_QUOTE_LENGTH = 600;
/** Where the services put a token. Google's library may get two on the way to the one that it returns. */
const TOKEN_FIELDS = ["value", "access_token", "accessToken", "id_token", "refresh_token"];
/** AWS answers 400 when it is busy, and when it cannot reach the token's issuer. */
const AWS_PASSING_FAULT = /<Code>(Throttling|IDPCommunicationError)<\/Code>/;

export interface Masker {
  add(secret: unknown): void;
  hide(text: string): string;
}

export async function exchange(login: Login, endpoint: Endpoint, masker: Masker): Promise<Credential> {
  const { name, load, hint } = SERVICES[login.kind] as Service<Login>;
  const timeout = AbortSignal.timeout(LOGIN_TIMEOUT_MS);
  // The libraries wrap and reword errors, so a fault of the network or an outage is read from the last request itself.
  let fault: { message: string; isTemporary: boolean } | undefined;

  const fetch: LoginPorts["fetch"] = async (target, init) => {
    const url = new URL(String(target));
    const send = createFetch({ ...endpoint, url: url.href, proxy: login.proxyFor(url), timeoutMs: 0 });
    const response = await send(url, { ...init, signal: timeout }).catch((error: ModelError) => {
      fault = { message: error.message.replace(/ Check llm-url.*/, ""), isTemporary: error.kind === "transient" };
      throw error;
    });
    const { status } = response;
    const text = await response.clone().text();
    const outage = status === 429 || status >= 500 ? status : AWS_PASSING_FAULT.exec(text)?.[1];
    fault = outage ? { message: `${url.host} answered ${outage}`, isTemporary: true } : undefined;
    const json = parseJson(text);
    for (const [field, value] of Object.entries(isObject(json) ? json : {})) {
      if (TOKEN_FIELDS.includes(field)) masker.add(value);
    }
    return response;
  };
  const idToken = async (): Promise<string> => {
    const token = await readIdToken(login.idToken, fetch);
    masker.add(token);
    return token;
  };

  try {
    const { logIn } = await load();
    const credential = await untilAborted(timeout, () => logIn(login, { fetch, idToken }));
    if (!credential.token && !credential.keys) throw new Error("The answer holds no token");
    for (const secret of [credential.token, ...Object.values(credential.keys ?? {})]) masker.add(secret);
    return credential;
  } catch (error) {
    const detail = masker.hide(fault?.message ?? messageOf(error)).replace(/[\s\p{C}]+/gu, " ");
    const cause = `Cannot log in to ${name}: ${detail.slice(0, MAX_QUOTE_LENGTH).replace(/[. ]+$/, "")}.`;
    if (fault?.isTemporary || timeout.aborted) {
      throw new ModelError("transient", cause, { cost: "nothing", providerState: "unreachable" });
    }
    throw new ModelError("fatal", fault ? cause : `${cause} ${hint}`, { cost: "nothing" });
  }
}

async function readIdToken(source: IdTokenSource | undefined, fetch: LoginPorts["fetch"]): Promise<string> {
  if (!source) throw new Error("This job has no ID token");
  if ("token" in source) return source.token;
  if ("file" in source) return (await readFile(source.file, "utf8")).trim();

  const headers = { authorization: `Bearer ${source.requestToken}` };
  const response = await fetch(source.requestUrl, { method: "GET", headers });
  const { value } = (parseJson(await response.text()) ?? {}) as { value?: unknown };
  if (response.ok && typeof value === "string") return value;
  throw new Error(`GitHub answered ${response.status} and gave no ID token`);
}
