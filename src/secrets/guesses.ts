// Credentials that their place gives away. Masking ordinary code harms the review, so a value must also look the part.
// Every repetition that can fail is bounded, which keeps the time linear.
import { type Secret, spanOf } from "./secret.ts";
import { isCode, isExample, isRandom, mixesLettersAndDigits } from "./values.ts";

const PASSWORD_NAME = "pass(?:word|wd|phrase)|[_.-](?:pass|pwd)";
const KEY_NAME =
  "secret|token|credentials?|_auth|(?:api|app|access|account|auth|client|encryption|master|private|secret|signing)[_.-]?key";
const NAME_SUFFIX = "(?:[_-]?(?:base|value|prod|live|\\d))?";
/** `=`, `:=`, `=>`, `:` or the end of an XML tag, after a closing quote or a type where there is one. */
const ASSIGNS = `["'\\]]{0,2}(?:: ?&?\\w{3,6}| string)?[ \\t]{0,40}(?:=>|:=|[=:>])[ \\t]{0,40}`;
const QUOTED = "[bru@]?[\"'`](?<quoted>[^\\s\"'`]{8,2000})[\"'`]";
const BARE = `(?<bare>[\\w+/][\\w+/=.~@#%^*!$-]{7,})(?<continues>[^\\s"'\`;&,<])?`;
const ASSIGNMENT = new RegExp(
  `(?<name>(?<password>${PASSWORD_NAME})|${KEY_NAME})${NAME_SUFFIX}(?<assigns>${ASSIGNS})(?:${QUOTED}|${BARE})`,
  "dgi",
);

const URL_PASSWORD = /:\/\/[\w.%+~-]{0,100}:([^\s/@"'`\\;|]{4,200})@(?=[\w[$])/dg;
const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w+/~-][\w+/.~-]{15,}={0,2})/dg;
const JWT = /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g;

/** Files where a value without quotes is text, not the name of a variable. */
const SETTINGS_FILE = /(?:\.(?:ya?ml|properties|ini|cfg|cnf|conf|config|env|xml)|(?:^|\/)\.env[^/]{0,40})$/i;
const ADDRESS = /^(?:[a-z][a-z0-9+]*:\/\/|arn:|urn:|~?\/[a-z]+\/|#)|\.(?:json|pem|key|txt|ya?ml|[jt]s)$/;
const VERSION = /^[\^~v]?\d+\.\d+\.\d/;

export function findGuesses(text: string, path: string): Secret[] {
  const valuesOf = (pattern: RegExp, kind: string, isSecret: (value: string) => boolean): Secret[] =>
    [...text.matchAll(pattern)]
      .filter(([whole, value = whole]) => !isCode(value) && !isExample(value) && isSecret(value))
      .map((match) => ({ kind, confidence: "guess", spans: [spanOf(match)] }));
  return [
    ...valuesOf(JWT, "JSON Web Token", () => true),
    ...valuesOf(URL_PASSWORD, "password in a URL", (value) => !/^(?:[a-z_-]{1,15}|[A-Z_]+)$/.test(value)),
    ...valuesOf(AUTHORIZATION, "authorization header", isRandom),
    ...findAssignments(text, SETTINGS_FILE.test(path)),
  ];
}

function findAssignments(text: string, inSettings: boolean): Secret[] {
  return [...text.matchAll(ASSIGNMENT)].flatMap((match): Secret[] => {
    const { name = "", password, assigns, quoted, bare = "", continues } = match.groups ?? {};
    const value = quoted ?? bare;
    const isVariable = assigns === "=" && name === name.toUpperCase();
    if (continues || (quoted === undefined && !inSettings && !isVariable && couldBeExpression(value))) return [];
    if (isCode(value) || isExample(value) || ADDRESS.test(value) || VERSION.test(value)) return [];
    if (!isRandom(value) && !(password && mixesLettersAndDigits(value))) return [];

    const [start = 0, end = 0] = match.indices?.groups?.[quoted === undefined ? "bare" : "quoted"] ?? [];
    return [{ kind: password ? "password" : "secret value", confidence: "guess", spans: [{ start, end }] }];
  });
}

/** Names hold few groups of digits (`sha256Hash`), members a dot, and operations a short operand. */
function couldBeExpression(value: string): boolean {
  const digitGroups = value.match(/\d+/g)?.length ?? 0;
  return /[.$]|[=!]=./.test(value) || (digitGroups < 3 && !(value.length >= 32 && isRandom(value)));
}
