// Fake credentials, put together at run time so that no scanner flags this repository.
import { createHash } from "node:crypto";

/** Letters and digits that look random, and are the same on every run. */
export function noise(length, seed = "seed") {
  let text = "";
  for (let round = 0; text.length < length; round++) {
    text += createHash("sha512").update(`${seed}${round}`).digest("base64").replace(/\W/g, "");
  }
  return text.slice(0, length);
}

export const githubToken = (seed = "github") => ["ghp", noise(36, seed)].join("_");

export const keyBoundary = (word) => `-----${word} RSA ${["PRIVATE", "KEY"].join(" ")}-----`;

export const keyBody = (lines) => Array.from({ length: lines }, (_, line) => noise(64, `key ${line}`));

export const keyLines = (body) => [keyBoundary("BEGIN"), ...body, keyBoundary("END")];
