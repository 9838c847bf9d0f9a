import type { SecureContextOptions } from "node:tls";
import { type Dispatcher, errors, Pool, ProxyAgent } from "undici";

const TUNNEL_TIMEOUT_MS = 10_000;

/** As curl does, tunnels only TLS: most proxies allow no tunnel to another port. */
export function proxyAgent(uri: string, requestTls?: Pick<SecureContextOptions, "ca">): Dispatcher {
  return new ProxyAgent({
    uri,
    requestTls,
    proxyTunnel: false,
    clientFactory: (origin, options) => new Tunnels(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
  });
}

class Tunnels extends Pool {
  /** Given a `SocketError`, undici asks the proxy again at once and for ever, even after an abort. */
  override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    try {
      return await super.connect(options);
    } catch (error) {
      throw error instanceof errors.SocketError ? new Error("the proxy closed the connection") : error;
    }
  }
}
