import type { SecureContextOptions } from "node:tls";
import { type Dispatcher, errors, Pool, ProxyAgent } from "undici";

const TUNNEL_TIMEOUT_MS = 10_000;

/** TunnelPool only https requests, as curl does, because most proxies allow CONNECT only to port 443. */
export function proxyAgent(uri: string, requestTls?: Pick<SecureContextOptions, "ca">): Dispatcher {
  return new ProxyAgent({
    uri,
    requestTls,
    proxyTunnel: false,
    clientFactory: (origin, options) => new TunnelPool(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
  });
}

class TunnelPool extends Pool {
  /** Replaces a `SocketError`, on which undici would reconnect at once and for ever, even after an abort. */
  override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    try {
      return await super.connect(options);
    } catch (error) {
      throw error instanceof errors.SocketError ? new Error("the proxy closed the connection") : error;
    }
  }
}
