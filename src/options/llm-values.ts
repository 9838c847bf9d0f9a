// Parsers for the `llm-*` options. Their messages never quote the value, which may be a secret.
import { isObject, parseJsonc } from "../base/json.ts";
import type { Rates } from "../model/price.ts";
import { type Kind, list, matching, refuse, unquoted } from "./values.ts";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** No model's name has a space, so spaces separate too, as they do when YAML has folded a list into one line. */
export const modelNames: Kind<string[]> = {
  ...list("names"),
  parse: (value) =>
    list("names")
      .parse(value.replace(/^\[(.*)\]$/s, "$1"))
      .flatMap((item) => item.split(/\s+/)),
};

export const url: Kind<string> = {
  placeholder: "url",
  parse(value) {
    const plain = unquoted(value);
    if (/^https?:\/\/\S+$/i.test(plain) && URL.canParse(plain)) return plain;
    return refuse("Use a whole URL that starts with https:// or http://.");
  },
};

export const token: Kind<string> = {
  placeholder: "token",
  parse(value) {
    const plain = unquoted(value).replace(/^bearer +/i, "");
    if (/^[!-~]+$/.test(plain)) return plain;
    return refuse("It holds a space, a line break or a character outside ASCII. Copy the key again, on one line.");
  },
};

export const headerName = matching("header", HEADER_NAME, "Use the name of a header, such as api-key.");

export const headers: Kind<Record<string, string>> = {
  placeholder: "headers",
  parse(value) {
    if (value.startsWith("{")) {
      const given = Object.entries(jsonObject.parse(value)).filter(([, text]) => text !== null);
      if (given.some(([, text]) => isObject(text))) refuse("Give each header a text as its value.");
      return Object.fromEntries(given.map(([name, text]) => header(name.trim(), `${text}`.trim())));
    }
    const pairs = unquoted(value)
      .split(/[\r\n]+/)
      .filter((line) => !/^\s*(#|$)/.test(line))
      // A comma separates two headers only outside quotes and before the next name, so values may hold commas.
      .flatMap((line) => line.replace(/,\s*$/, "").split(/,(?=\s*[\w-]+\s*[=:])(?=(?:[^"]*"[^"]*")*[^"]*$)/))
      .map((pair) => /^([^=:]*)[=:](.*)$/.exec(pair) ?? []);
    return Object.fromEntries(pairs.map(([, name = "", text = ""]) => header(name.trim(), unquoted(text.trim()))));
  },
};

function header(name: string, value: string): [string, string] {
  if (HEADER_NAME.test(name) && /^[\t -~]*$/.test(value)) return [name, value];
  return refuse("Write each header as Name=value in ASCII, one a line or with commas between.");
}

export const jsonObject: Kind<Record<string, unknown>> = {
  placeholder: "json",
  parse(value) {
    const parsed = parseJsonc(unquoted(value), "It");
    if (isObject(parsed)) return { ...parsed };
    return refuse('Use a JSON object, such as {"service_tier": "flex"}.');
  },
};

/** The rates with no model's name before them, and those of named models. */
export type GivenPrices = Partial<Rates> & { models?: Record<string, Rates> };

/** `2,10,0.2`, or several with semicolons or line breaks between, as in `2,10,0.2; other-model=4,20,0.2,5`. */
export const price: Kind<GivenPrices> = {
  placeholder: "prices",
  parse(value) {
    // Unnamed figures may go on over several lines, so a line break parts two entries only before a name.
    const entries = unquoted(value)
      .split(/;|[\r\n]+(?=.*=)/)
      .filter((entry) => entry.trim())
      .map((entry) => {
        const at = entry.lastIndexOf("=");
        return [entry.slice(0, Math.max(0, at)).trim(), ratesIn(entry.slice(at + 1).trim())] as const;
      });
    if (entries.length === 0) refuse(PRICE_HINT);
    const { "": unnamed, ...models } = Object.fromEntries(entries);
    if (new Set(entries.map(([name]) => name)).size < entries.length) refuse("Give each model one price.");
    return { ...unnamed, ...(Object.keys(models).length > 0 && { models }) };
  },
};

const PRICE_HINT =
  "Give the price of a million input and output tokens, and optionally of cache reads and writes, such as 2,10,0.2,2.5.";

function ratesIn(text: string): Rates {
  const figures = text.split(/[\s,/]+/).map((part) => Number(/^[$€£¥]?(\d*\.?\d+)$/.exec(part)?.[1]));
  const [input, output, cached, written] = figures;
  if (input === undefined || output === undefined || figures.length > 4 || figures.some(Number.isNaN))
    refuse(PRICE_HINT);
  return { input, output, cached: cached ?? input, ...(written !== undefined && { written }) };
}

export function unnamedRates({ input, output, cached, written }: GivenPrices = {}): Rates | undefined {
  if (input === undefined || output === undefined) return undefined;
  return { input, output, cached: cached ?? input, written };
}
