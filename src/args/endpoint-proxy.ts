import { UsageError } from "../errors.ts";
import type { Environment } from "./setting.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The proxy that the usual variables name for a URL. No proxy could reach this machine's loopback. */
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

/** An entry covers a domain and all below it, on one port or on any. */
function exempts(entry: string, url: URL): boolean {
  const domain = `.${entry.replace(/^\*?\./, "")}`;
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  return entry === "*" || [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain));
}
