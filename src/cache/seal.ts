// An entry is encrypted as well as authenticated: it holds findings, and a host may let a fork read its cache.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { Endpoint } from "../model/endpoint.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What is sealed under one name opens under no other. */
export interface Seal {
  close(name: string, text: string): Buffer;
  /** Undefined for bytes that are damaged, or were sealed with another token. */
  open(name: string, sealed: Buffer): string | undefined;
}

/** A gateway may take its key in a header. With no key at all, the seal detects only damage. */
export function sealFor({ token, extraHeaders }: Pick<Endpoint, "token" | "extraHeaders">): Seal {
  const key = Buffer.from(hkdfSync("sha256", token ?? JSON.stringify(extraHeaders), "", "ocr result cache", 32));
  return {
    close(name, text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(name));
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    },
    open(name, sealed) {
      try {
        const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
        decipher.setAAD(Buffer.from(name)).setAuthTag(sealed.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        return undefined;
      }
    },
  };
}
