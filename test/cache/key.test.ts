import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { cipherFor, openStore } from "../../src/cache/store.ts";
import { openGit } from "../../src/git/git.ts";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { jwt, ROLE } from "../fakes/cloud-logins.ts";
import { createRepo } from "../support/repo.ts";

function cipherOf(env) {
  const args = parseArgs("cli", () => undefined, env);
  return cipherFor(resolveEndpoint(args, { env }), args.cacheSecret);
}

const gateway = (OCR_LLM_TOKEN, more) => ({
  OCR_LLM_URL: "https://g.test",
  OCR_LLM_MODEL: "m",
  OCR_LLM_TOKEN,
  ...more,
});
const bedrock = (more) => ({ OCR_LLM_PROVIDER: "bedrock", AWS_REGION: "us-east-1", ...more });
const role = (AWS_ROLE_ARN, OCR_ID_TOKEN) => bedrock({ AWS_ROLE_ARN, OCR_ID_TOKEN });
const keys = (secret, more) => bedrock({ AWS_ACCESS_KEY_ID: "id", AWS_SECRET_ACCESS_KEY: secret, ...more });
const lasting = (seconds, sub = "app") => gateway(jwt({ iss: "entra", sub, iat: 1000, exp: 1000 + seconds }));
const SECRET = { OCR_CACHE_SECRET: "sixteen-characters" };

test.each([
  ["a new ID token", true, role(ROLE, "one"), role(ROLE, "two")],
  ["new session keys", true, keys("one", { AWS_SESSION_TOKEN: "1" }), keys("two", { AWS_SESSION_TOKEN: "2" })],
  ["a new token of an hour", true, lasting(3600), lasting(3599)],
  ["a new token of Google's", true, gateway("ya29.one"), gateway("ya29.two")],
  ["any new token, with cache-secret", true, gateway("one", SECRET), gateway("two", SECRET)],
  ["another role", false, role(ROLE, "one"), role(`${ROLE}2`, "one")],
  ["other stored keys", false, keys("one"), keys("two")],
  ["another's token of an hour", false, lasting(3600), lasting(3600, "other")],
  ["another stored key in the form of a JWT", false, lasting(1e8), lasting(1e8)],
  ["another stored key", false, gateway("one.two"), gateway("one.three")],
  ["all the ids but not cache-secret", false, { ...role(ROLE, "one"), ...SECRET }, role(ROLE, "one")],
])("whether an entry opens with %s: %s", (_, opens, written, read) => {
  const entry = cipherOf(written).encrypt("name", "text");
  expect(cipherOf(read).decrypt("name", entry)).toBe(opens ? "text" : undefined);
});

test("an entry that a change brings in a submodule is ignored, although its key is right", async () => {
  const [repo, planted] = [createRepo(), createRepo()];
  const cipher = cipherOf(role(ROLE, "one"));
  planted.commit({ "cache/key.entry": "" });
  writeFileSync(join(planted.dir, "cache/key.entry"), cipher.encrypt("key", "clean"));
  planted.commit();
  repo.commit({ "a.js": "" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", pathToFileURL(planted.dir).href, "sub");

  const git = await openGit(repo.dir, { env: process.env, signal: new AbortController().signal });
  onTestFinished(git.close);
  const store = await openStore(join(repo.dir, "sub/cache"), cipher, git, [repo.dir]);
  expect(store.read("key")).toBeUndefined();
  expect(store.close()).toEqual([expect.stringContaining("Ignored 1 file")]);
});
