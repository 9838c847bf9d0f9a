// Finds credentials by their context, such as `password = "..."`. Masking a harmless string costs little, but a false
// finding wastes a person's time. So a value is masked unless it is clearly something else, and reported only if it
// looks like a credential.
import { type Candidate, findCandidates } from "./candidates.ts";
import { type Role, weakerRole } from "./names.ts";
import { MASK, type Secret, spanOf } from "./secret.ts";
import {
  isCode,
  isDefaultValue,
  isExample,
  isName,
  isRandom,
  isReference,
  isScrambled,
  isWordy,
  mixesLettersAndDigits,
} from "./values.ts";

const URL_PASSWORD = /:\/\/[\w.%+~@-]{0,100}:((?:[^\s/"`\\;|]){4,200})@(?=[\w[$])/dg;
/** Go's MySQL driver and Oracle's thin driver. */
const DSN_PASSWORD = /(?:["'=]\w{1,40}:(?=[^\s"]{4,200}@tcp\()|:thin:\w{1,40}\/)([^\s"`;|]{4,200})@/dg;
/** A user name with no password. */
const URL_TOKEN = /:\/\/([\w-]{16,200})@/dg;
const AUTHORIZATION = /\b(?:Bearer|Basic|Token) ([\w+/~-][\w+/.~-]{15,}={0,2})/dg;
const JWT = /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g;

/** Where shells, templates and strings start to run code: `$(`, `${`, `#{`, `{{`, `{%`, `{$`, `<%`, `<?`, `\(`. */
const INTERPOLATION =
  /(?<!\\)(?:\$\(.*\)|(?:[$#]\{|@\{\[).*\}|\{[{%].*[%}]\}|\{\$\w.*\}|<[%?].*[%?]>|\\\([a-z]\w*[.()].*)/;
/** In `"${read("name")}"`, the first string seems to end at the second quote. */
const OPEN_INTERPOLATION = /(?<!\\)(?:\$\(|[$#]\{|\{\{).*/;
const INNER_STRING = /^(["']).*\1.*[})].*\1/;
const CALL_OR_COMMAND = /[\w\]]\(.*\)|`.+`/;
/** Only the start of a long value is classified, so the rest must be plain data. */
const MAX_CHECKED_LENGTH = 1_000;
const TRANSLATIONS =
  /(?:^|\/)(?:locales?|i18n|l10n|lang|translations?)\/|(?:^|\/)(?:messages[^/]{0,20}\.properties|strings\.xml)$/i;
const PASSWORD_HASH = /^\$(?:2[abxy]|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*)\$/;

/** `spaced` is `text` with spaces in place of escaped line ends. */
export function findGuesses(text: string, spaced: string, path: string): Secret[] {
  const matchesOf = (pattern: RegExp, kind: string, isSecret: (value: string) => boolean): Secret[] =>
    [...spaced.matchAll(pattern)]
      .filter(([whole, value = whole]) => isSecret(value))
      .map((match) => ({ kind, confidence: isExample(match[0]) ? "suspicion" : "guess", spans: [spanOf(match)] }));
  const inUrls = [...text.matchAll(URL_PASSWORD), ...text.matchAll(DSN_PASSWORD)]
    // Code stands between two strings.
    .filter(([, value = ""]) => !/^'.*'$|'[+,].*[+,]'/.test(value))
    .flatMap((match) => classify(text, { ...spanOf(match), role: "password" }, "password in a URL"));
  // In a translation, `password` is followed by that word in another language.
  const strongest = TRANSLATIONS.test(path) ? "token" : "password";
  const named = findCandidates(text, path).flatMap(({ role, ...candidate }) =>
    classify(text, { ...candidate, role: weakerRole(role, strongest) }, role === "password" ? role : "secret value"),
  );
  return [
    ...matchesOf(JWT, "JSON Web Token", () => true),
    ...inUrls,
    // A URL has no labels, so a long run of words is the password too.
    ...matchesOf(URL_PASSWORD, "password in a URL", (value) => /^[a-z_-]{16,}$/.test(value)),
    ...matchesOf(URL_TOKEN, "token in a URL", isRandom),
    ...matchesOf(AUTHORIZATION, "authorization header", isRandom),
    ...named,
  ].sort((a, b) => Number(a.confidence === "suspicion") - Number(b.confidence === "suspicion"));
}

function classify(text: string, candidate: Candidate, kind: string): Secret[] {
  const { start, end, role, runs, unquoted } = candidate;
  const whole = text.slice(start, end);
  const value = whole.slice(0, MAX_CHECKED_LENGTH);
  // A PEM block is masked line by line, and only if it is a private key.
  if (value.includes(MASK) || value.includes("-----BEGIN ") || /[^\w+/=.-]/.test(whole.slice(MAX_CHECKED_LENGTH)))
    return [];

  const scheme = /^(?:Bearer|Basic|Token) (?=\S+$)/.exec(value)?.[0];
  if (scheme) return classify(text, { ...candidate, start: start + scheme.length }, kind);

  const opened = OPEN_INTERPOLATION.exec(value);
  const closesLater = opened && INNER_STRING.test(text.slice(end, end + 200));
  const code = runs?.exec(value) ?? (closesLater ? opened : INTERPOLATION.exec(value));
  if (code) {
    // What the language runs stays visible. Random text on either side of it does not.
    const sides = [
      { start, end: start + code.index },
      { start: start + code.index + code[0].length, end },
    ];
    return sides.flatMap((side) => classify(text, { ...side, role: "hint", runs }, kind));
  }

  if (isReference(value) || isCode(value) || (unquoted && couldBeExpression(text, candidate))) return [];
  if (!shouldMask(value, role)) return [];
  return [{ kind, confidence: shouldReport(value, role) ? "guess" : "suspicion", spans: [{ start, end }] }];
}

function shouldMask(value: string, role: Role): boolean {
  if (isDefaultValue(value) || (isExample(value) && isName(value))) return false;
  if (role === "hint") return value.length >= 12 && (isScrambled(value) || (isRandom(value) && !isName(value)));
  if (isScrambled(value)) return true;
  if (role === "token") return /^[!-~]{8,}$/.test(value) && !isName(value) && (/\d/.test(value) || !isWordy(value));
  const namesAResource = role === "secret" && isName(value) && /[-_./:]/.test(value);
  return value.trim().length >= 4 && !namesAResource && !isLabel(value);
}

/** The name of a field or a variable, or a sentence about one: `db_password`, `SMTP_LOGIN`, `Enter it twice.` */
function isLabel(value: string): boolean {
  const mentionsCredential = /(?<![a-z])(?:pass(?:word|phrase|wd)?|pwd|secret|token|key)s?(?![a-z])/i.test(value);
  const isSentence = /^\p{Lu}\p{Ll}*(?: \S+)+[.:?] ?$/u.test(value);
  const isLong = value.split(" ").length > 10;
  const isPlain = isWordy(value) && (!/\d/.test(value) || value.includes(" "));
  return /^[A-Z]+(?:_[A-Z]+)+$/.test(value) || isSentence || isLong || (mentionsCredential && isPlain);
}

function shouldReport(value: string, role: Role): boolean {
  // If this is code after all, the finding sends a person to the line that the model could not read.
  if (CALL_OR_COMMAND.test(value)) return true;
  if (role === "hint" || value.length < 8 || isExample(value) || PASSWORD_HASH.test(value)) return false;
  const isChosen = role === "password" && mixesLettersAndDigits(value) && !/\s/.test(value);
  return isChosen || isRandom(value) || (isScrambled(value) && value.length >= 12);
}

/**
 * Whether unquoted text could be code: a name with few digit groups (`sha256Hash`), a member access, or a comparison.
 */
function couldBeExpression(text: string, { start, end }: Candidate): boolean {
  const value = text.slice(start, end);
  if (value.length < 8 || !(mixesLettersAndDigits(value) || isRandom(value))) return true;
  const isEnvironmentVariable = /[A-Z]=$/.test(text.slice(Math.max(0, start - 2), start));
  if (isEnvironmentVariable) return false;
  const digitGroups = value.match(/\d+/g)?.length ?? 0;
  return /[.$]|[=!]=./.test(value) || (digitGroups < 3 && !(value.length >= 32 && isRandom(value)));
}
