// Names that say that their value is a credential.
import type { Span } from "./secret.ts";

/**
 * The kinds of name, strongest first. People choose a `password` or a `secret`, so any value may be one. A `token` or
 * API key is not made of words. A `hint`, such as `key` or `PASSWORD_FOR_EU`, counts only if its value is random.
 */
const ROLES = ["password", "secret", "token", "hint"] as const;
export type Role = (typeof ROLES)[number];

export interface Name extends Span {
  role: Role;
}

const KEYWORD = /pass|pw|secret|token|key|cred|auth|salt|pepper|psk|bearer|sig|login|getconnection/gi;
const MAX_NAME_LENGTH = 100;
const NAME_CHARACTER = /[\w.-]/;

// These patterns read a name as lower-case words with spaces between: `dbPassword2` is "db password 2".
/** Last words that leave the meaning as it is. */
const QUALIFIERS =
  /(?: (?:\d+|base|b|hex|value|val|string|str|text|plain|raw|bytes|default|new|old|confirm(?:ation)?|prod(?:uction)?|live|stag(?:e|ing)|dev|local|equals))+$/;
/** Last words of a name that describes a credential and holds none: `tokenUrl`, `PASSWORD_PATTERN`. */
const DESCRIPTION =
  /(?:^| )(?:ur[il]|endpoint|path|file|dir|name|id|ref|type|field|header|label|message|error|prefix|suffix|format|pattern|regexp?|re|chars|characters|alphabet|policy|template|expression|query|sql|command|cmd|script|selector|version|at|date|time|(?:public|pub|publishable|primary|foreign|sort|cache) key)s?$/;
const ROLE_PATTERNS: [Role, RegExp][] = [
  [
    "password",
    /(?:pass ?(?:word|wd|phrase|code)|\w (?:pass|pwd?)|(?:db|store|key|require|ssh|root|bind)(?:pass|pw)|masterauth)$/,
  ],
  ["secret", /(?:secret(?: ?key)?|^pwd|(?:^| )psk)$/],
  [
    "token",
    /(?:token|credentials?|^pass|^pw|\w auth|(?:api|app|access|account|auth|client|consumer|encryption|hmac|jwt|licen[cs]e|master|private|service|session|shared|signing|subscription) ?key)$/,
  ],
  [
    "hint",
    /pass(?:word|wd|phrase)|secret|api ?key|(?:^| )(?:token|credentials?|creds|auth|authenticate|authorization|bearer|salt|pepper)(?: |$)|(?:^| )(?:sig|key|key data|key spec|login|get connection)$/,
  ],
];

/** The names in a text that suggest a credential, in order. */
export function* findNames(text: string): Generator<Name> {
  let end = 0;
  for (const { index } of text.matchAll(KEYWORD)) {
    if (index < end) continue;
    let start = index;
    while (start > end && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
    for (end = index; NAME_CHARACTER.test(text.charAt(end)); ) end++;
    const role = end - start <= MAX_NAME_LENGTH ? roleOf(text.slice(start, end)) : undefined;
    if (role) yield { start, end, role };
  }
}

export function roleOf(name: string): Role | undefined {
  const words = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(" ").toLowerCase().replace(QUALIFIERS, "");
  return DESCRIPTION.test(words) ? undefined : ROLE_PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function weakerRole(a: Role, b: Role): Role {
  return ROLES.indexOf(a) > ROLES.indexOf(b) ? a : b;
}
