// What a value looks like: a name, a template, an example, or something that a generator made.

const EXAMPLE_WORDS =
  /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const STOCK_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";

/** A placeholder, a value from documentation, or an obvious test value. */
export function isExample(value: string): boolean {
  const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return (
    EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || STOCK_PASSWORD.test(value) || value.includes(SAMPLE_JWT)
  );
}

/** An interpolation, a format string, a call or markup. Masking it could hide code. */
export function isCode(value: string): boolean {
  return /[{}<>`]|\$\(|[a-z_]{4}\(|%\(|^%\w+%?$|^\$|^[+.,;:)\]|&?=]/i.test(value);
}

/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
export function isWordy(value: string): boolean {
  const words = (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable);
  return words.join("").length >= 0.75 * value.replace(/[-_./:]/g, "").length;
}

function isPronounceable(word: string): boolean {
  return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}

export function mixesLettersAndDigits(value: string): boolean {
  return /[a-z]/i.test(value) && /\d/.test(value);
}

/** Long and irregular enough to have come from a generator. */
export function isRandom(value: string): boolean {
  const isSlug = value.length < 32 && !/[^-_./:]{10}/.test(value);
  const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
  return value.length >= (mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity) && !isSlug && !isWordy(value);
}
