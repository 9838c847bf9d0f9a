// Node reads certificates but makes none, and a machine may have no openssl. The layout is that of RFC 5280, 4.1.
import { generateKeyPairSync, randomBytes, sign, X509Certificate } from "node:crypto";
import { join } from "node:path";
import { tempDir, writeFiles } from "../support/repo.ts";

/** One DER value, of under 65,536 bytes. */
function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}
const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(0x06, Buffer.from(hex, "hex"));
const extension = (hex, value) => sequence(oid(hex), der(0x04, value));

const ECDSA_WITH_SHA256 = sequence(oid("2a8648ce3d040302"));
const VERSION_3 = der(0xa0, der(0x02, [2]));
const NAME = sequence(der(0x31, sequence(oid("550403"), der(0x0c, "test"))));
const ALWAYS_VALID = sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z"));
const IS_CA = extension("551d13", sequence(der(0x01, [0xff])));
const HOSTS = extension("551d11", sequence(der(0x87, [127, 0, 0, 1]), der(0x82, "gitlab.test")));

/** A certificate for loopback that nothing trusts: its `file`, and the `tls` option that serves it. */
export function makeCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const serial = der(0x02, [1], randomBytes(8));
  const key = publicKey.export({ type: "spki", format: "der" });
  const extensions = der(0xa3, sequence(IS_CA, HOSTS));
  const signed = sequence(VERSION_3, serial, ECDSA_WITH_SHA256, NAME, ALWAYS_VALID, NAME, key, extensions);
  const signature = der(0x03, [0], sign("sha256", signed, privateKey));
  const cert = new X509Certificate(sequence(signed, ECDSA_WITH_SHA256, signature)).toString();

  const dir = tempDir();
  writeFiles(dir, { "cert.pem": cert });
  return { file: join(dir, "cert.pem"), tls: { key: privateKey.export({ type: "pkcs8", format: "pem" }), cert } };
}
