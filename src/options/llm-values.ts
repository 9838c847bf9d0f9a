// Parsers for the `llm-*` options. Their messages never quote the value, which may be a secret.
import { isObject, parseJsonc } from "../base/json.ts";
import { type Kind, matching, refuse, unquoted } from "./values.ts";

/** Per million tokens. */
export interface Price {
  input: number;
  output: number;
  cached: number;
}

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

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

export const price: Kind<Price> = {
  placeholder: "prices",
  parse(value) {
    const parts = unquoted(value).split(/[\s,/]+/);
    const [input, output, cached] = parts.map((part) => Number(/^[$€£¥]?(\d*\.?\d+)$/.exec(part)?.[1]));
    if (
      input === undefined ||
      output === undefined ||
      parts.length > 3 ||
      Number.isNaN(input + output + (cached ?? 0))
    ) {
      refuse("Give the price of a million input, output and (optionally) cached tokens, such as 2,10,0.2.");
    }
    return { input, output, cached: cached ?? input };
  },
};
