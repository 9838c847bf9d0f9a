import fc from "fast-check";
import { expect, test } from "vitest";
import { findSecrets, isMasked, mask } from "../../src/secrets/mask.ts";
import { githubToken, keyBody, keyLines, noise } from "./credentials.ts";

const KNOWN = [noise(30, "job"), `${noise(20, "first")}\n${noise(20, "second")}`];
const VALUES = [githubToken(), noise(24, "password"), noise(24, "url"), ...KNOWN.join("\n").split("\n"), ...keyBody(3)];
const [token, password, inUrl] = VALUES;

const credential = fc.constantFrom(
  `call("${token}");`,
  `password = "${password}"`,
  `db://user:${inUrl}@host`,
  ...KNOWN,
  keyLines(keyBody(3)).join("\n"),
  JSON.stringify(keyLines(keyBody(3)).join("\n")),
);
/** Beginnings that might take the next line for their value. */
const opening = fc.constantFrom("password =", 'token: "', "Bearer", "https://user:", keyLines([])[0], "\\", "", "\r");
const code = fc.oneof(opening, fc.string({ unit: "grapheme" }));

test("masking hides every credential, keeps every line at its number, and leaves the other lines alone", async () => {
  const parts = fc.array(fc.oneof(credential, code), { maxLength: 20, size: "max" });
  const property = fc.asyncProperty(parts, fc.constantFrom("a.ts", "a.yml"), async (pieces, path) => {
    const text = pieces.join("\n");
    const masked = mask(text, await findSecrets(text, KNOWN, path));
    const [before, after] = [text.split("\n"), masked.split("\n")];

    expect(after.map((line, at) => (isMasked(line) ? before[at] : line))).toEqual(before);
    expect(VALUES.filter((value) => masked.includes(value))).toEqual([]);
  });
  await fc.assert(property, { seed: 9, numRuns: 500 });
});
