// What a value looks like: a name, code, an example, or something that a generator made.

const EXAMPLE_WORDS =
  /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const DEFAULT_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const DEFAULT_WORD =
  /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";

/** A placeholder, a value from documentation, or an obvious test value. */
export function isExample(value: string): boolean {
  const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isDefaultValue(value) || value.includes(SAMPLE_JWT);
}

export function isDefaultValue(value: string): boolean {
  return DEFAULT_PASSWORD.test(value) || DEFAULT_WORD.test(value) || /^(.)\1*$/.test(value);
}

/**
 * Whether it is a reference or a placeholder instead of a value: `$PASSWORD`, `<your key>`, `%s`, a path, a version.
 */
export function isReference(value: string): boolean {
  return (
    /^(?:%-?[a-z][-:/ .T]*){2,}Z?$/i.test(value) ||
    /^(?:\$+[A-Za-z_][\w.:]*|\$\d|<[\w .:|-]+>|\{[\w.:]*\}|\[[\w -]*\]|%\w+%?|%\(\w+\)s|@[\w.-]+@|:[a-z_]+|\(\([\w./-]+\)\))$/.test(
      value,
    ) ||
    /^(?:[a-z][a-z0-9+]+:\/\/|arn:|urn:|classpath:|file:|(?:~|\.{1,2})?\/[a-z.]{2,}\/|#\/)/.test(value) ||
    /^[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|[jt]s)$|^[\^~v]?\d+\.\d+\.\d/.test(value)
  );
}

const CALL = /[\w\])]\(.*\)|\{[\w.]+\}|<\/\w+>/;
const COMMAND = /(?:\s|\$IFS).*[|;&<>=]|[|;&<>=].*\s|\s--?[a-z]|\s[\w.~]*\/|[|;&]\/?(?:bin\/)?(?:ba)?sh\b/;
/** What seemed to be a string's content lies between two other strings, or between two comments. */
const BETWEEN_LITERALS = /^["'`] *[+.,].*["'`]$|\*\/.*\/[*/]|-->.*<!--/;
const REGULAR_EXPRESSION = /a-z|A-Z|\[0-9|\(\?[:=!]|\\[sdw][+*]|\[\^.{1,8}\][+*]/;

/**
 * A call, a command, a template or a pattern. A string that holds one may be run later, so it stays visible. Random
 * text has brackets too, but few words.
 */
export function isCode(value: string): boolean {
  const share = shareOfWords(value);
  return (
    BETWEEN_LITERALS.test(value) ||
    (share >= 0.4 && CALL.test(value)) ||
    (share >= 0.5 && COMMAND.test(value)) ||
    (/[[(\\]/.test(value) && REGULAR_EXPRESSION.test(value))
  );
}

/** An identifier, a slug, a path or a phrase. */
export function isName(value: string): boolean {
  return /^[\w.:/ -]+$/.test(value) && (isWordy(value) || (isSlug(value) && /[-_./: ]/.test(value)));
}

/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
export function isWordy(value: string): boolean {
  return lettersInWords(value) >= 0.75 * value.replace(/[-_./: ]/g, "").length;
}

export function shareOfWords(value: string): number {
  // An XML entity is one character, and so is a rule of dashes.
  const text = value.replace(/&(?:amp|lt|gt|quot|apos);|-{3,}/g, "~");
  return lettersInWords(text) / text.length;
}

function lettersInWords(value: string): number {
  return (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable).join("").length;
}

function isPronounceable(word: string): boolean {
  return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}

function isSlug(value: string): boolean {
  return value.length < 32 && !/[^-_./: ]{10}|[A-Z]{2}[a-z].*[a-z\d][A-Z]|[a-z\d][A-Z][^a-z]/.test(value);
}

export function mixesLettersAndDigits(value: string): boolean {
  return /[a-z]/i.test(value) && /\d/.test(value);
}

/** Long and irregular enough to have come from a generator of tokens. */
export function isRandom(value: string): boolean {
  const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
  const minLength = mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity;
  return value.length >= minLength && !/\s/.test(value) && !isSlug(value) && !isWordy(value);
}

/** Letters among symbols, with few words: what a generator of passwords makes. */
export function isScrambled(value: string): boolean {
  const hasLettersAndSymbols = /^[ -~]{8,}$/.test(value) && /[a-z]/i.test(value) && /[^\w.:/ -]/.test(value);
  return hasLettersAndSymbols && shareOfWords(value) < 0.6 && !/[a-z] [a-z]{2,} [a-z]{2}/.test(value);
}
