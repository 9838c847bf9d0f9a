// Works out the protocol, the full request URL and the proxy from a URL that may be a base or a full endpoint.
import { UsageError } from "../../base/errors.ts";
import { PROTOCOLS, type Protocol } from "../../model/endpoint.ts";
import type { Environment } from "../option.ts";

export interface Vendor {
  name: string;
  origin: string;
  protocol: Protocol;
  model: string;
  /** A key prefix that only this vendor uses. Many use a bare `sk-`. */
  key: RegExp;
}

export const ANTHROPIC: Vendor = {
  name: "anthropic",
  origin: "https://api.anthropic.com",
  protocol: "anthropic",
  model: "claude-sonnet-5-6",
  key: /^sk-ant-/,
};

export const OPENAI: Vendor = {
  name: "openai",
  origin: "https://api.openai.com",
  protocol: "openai-responses",
  model: "gpt-6.1-terra",
  key: /^sk-(proj|svcacct)-/,
};

export const VENDORS = [ANTHROPIC, OPENAI];

const ENDINGS: Record<Protocol, string> = {
  anthropic: "/messages",
  openai: "/chat/completions",
  "openai-responses": "/responses",
};

export function vendorAt({ hostname }: URL): Vendor | undefined {
  return VENDORS.find(({ origin }) => origin === `https://${hostname}`);
}

export function vendorOf(protocol: Protocol): Vendor {
  return protocol === "anthropic" ? ANTHROPIC : OPENAI;
}

/** The protocol that the URL's path ends with, such as `openai` for `/chat/completions`. */
export function protocolEnding(url: URL): Protocol | undefined {
  return PROTOCOLS.find((protocol) => pathOf(url).endsWith(ENDINGS[protocol]));
}

/** The likeliest protocol of a base URL. Gateways that serve both vendors' APIs put the name in the path. */
export function protocolOfBase(url: URL): Protocol {
  const path = pathOf(url);
  return !/\/anthropic(\/|$)/.test(path) && /\/v1$|\/openai(\/|$)/.test(path) ? "openai" : "anthropic";
}

/** Appends the protocol's path. `/v1` is added to an Anthropic base that lacks it, but to an OpenAI base only if bare. */
export function fullUrl(url: URL, protocol: Protocol): string {
  const ending = protocolEnding(url);
  const base = ending ? pathOf(url).slice(0, -ENDINGS[ending].length) : pathOf(url);
  const versioned = ending !== undefined || (protocol === "anthropic" ? base.endsWith("/v1") : base !== "");
  const full = new URL(url);
  full.pathname = `${base}${versioned ? "" : "/v1"}${ENDINGS[protocol]}`;
  full.hash = "";
  return full.href;
}

function pathOf(url: URL): string {
  return url.pathname.replace(/\/+$/, "");
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The proxy for a URL, from `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Loopback is never proxied. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = read(variable);
  const exemptions =
    read("NO_PROXY")
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  if (!value || LOOPBACK.test(url.hostname) || exemptions.some((entry) => exempts(entry, url))) return undefined;

  const proxy = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy;
  throw new UsageError(`${variable} cannot be used. Name an HTTP proxy, such as http://proxy.example.com:3128.`);
}

/** A `NO_PROXY` entry covers a domain and its subdomains, on the port that it names or else on any. */
function exempts(entry: string, url: URL): boolean {
  const domain = `.${entry.replace(/^\*?\./, "")}`;
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  return entry === "*" || [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain));
}
