import { expect, test } from "vitest";
import { secretsOf } from "../../src/options/endpoint/resolve.ts";
import { noise } from "../secrets/credentials.ts";

const secretsOfHeader = (name, value) => secretsOf({ url: "https://gateway.test", extraHeaders: { [name]: value } });

test.each([
  ["X-Title", "billing-service"],
  ["X-Team", "payments-platform"],
  ["HTTP-Referer", "https://shop.example/app"],
  ["anthropic-version", "2023-06-01"],
  ["OpenAI-Project", `proj_${noise(24)}`],
  ["X-Tenant-Id", noise(24)],
])("the header %s holds no secret", (name, value) => expect(secretsOfHeader(name, value)).toEqual([]));

test.each([
  ["X-Api-Key", "plain-words"],
  ["Cookie", "session=plain-words"],
  ["CF-Access-Client-Secret", "plain-words"],
  ["X-Session-Id", noise(24)],
  ["X-Gateway", noise(24)],
  ["X-Tenant-Id", "Basic plain-words"],
])("the header %s holds one", (name, value) => expect(secretsOfHeader(name, value)).toContain(value));
