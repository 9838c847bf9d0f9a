// Keeps the one credential that all requests share, renews it, and remembers every secret seen on the way.
import { type Endpoint, hideSecrets } from "../endpoint.ts";
import { exchange, type Masker } from "./exchange.ts";
import type { Credential, Login } from "./login.ts";

/** A credential is checked when a request arrives, so this has only to cover the way there, and clocks that differ. */
const RENEWAL_MARGIN_MS = 60_000;
/** Masking a shorter value would garble the log and the model's replies. */
const MIN_SECRET_LENGTH = 8;

export interface Credentials {
  /** Logs in if there is no credential yet, or if it is about to expire. */
  current(): Promise<Credential>;
  /** Replaces a credential that was refused, unless another request has done so already. */
  replace(refused: Credential): Promise<Credential>;
  /** Masks each secret that a login has used or got. */
  hide(text: string): string;
}

/** Told of each secret before it is used, so that a CI runner can mask it. */
export type OnSecret = (secret: string) => void;

/** An ID token may be good for only one exchange, so all connections with one login share its credentials. */
const shared = new WeakMap<Login, Credentials>();

export function credentialsFor(login: Login, endpoint: Endpoint, onSecret?: OnSecret): Credentials {
  const masker = createMasker(login.secrets, onSecret);
  const credentials = shared.get(login) ?? { ...renewing(() => exchange(login, endpoint, masker)), hide: masker.hide };
  shared.set(login, credentials);
  return credentials;
}

function renewing(logIn: () => Promise<Credential>): Omit<Credentials, "hide"> {
  let held: Credential | undefined;
  let renewAt = 0;
  let pending: Promise<Credential> | undefined;

  function renew(): Promise<Credential> {
    pending ??= logIn()
      .then((credential) => {
        const { expiresAt = Number.POSITIVE_INFINITY } = credential;
        const left = expiresAt - Date.now();
        // One that is born expired, by our clock, is used until it is refused.
        renewAt = left > 0 ? expiresAt - Math.min(RENEWAL_MARGIN_MS, left / 2) : Number.POSITIVE_INFINITY;
        held = credential;
        return credential;
      })
      .finally(() => {
        pending = undefined;
      });
    return pending;
  }

  return {
    async current() {
      const old = held;
      if (!old) return renew();
      if (Date.now() < renewAt) return old;
      // If it cannot be renewed early, it serves for as long as it is accepted.
      return renew().catch(() => {
        renewAt = Number.POSITIVE_INFINITY;
        return old;
      });
    },
    replace: async (refused) => (held && held !== refused ? held : renew()),
  };
}

function createMasker(given: readonly string[], onSecret?: OnSecret): Masker {
  const secrets = new Set(given.filter(({ length }) => length >= MIN_SECRET_LENGTH));
  return {
    add(secret) {
      if (typeof secret !== "string" || secret.length < MIN_SECRET_LENGTH || secrets.has(secret)) return;
      secrets.add(secret);
      onSecret?.(secret);
    },
    hide: (text) => hideSecrets(text, [...secrets]),
  };
}
