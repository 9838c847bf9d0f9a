// Finds the credentials in a text, and masks them.

import { parseJson } from "../base/json.ts";
import type { Model, ToolCall } from "../model/model.ts";
import { findGuesses } from "./guesses.ts";
import { findPrivateKeys, findVendorSecrets } from "./known-formats.ts";
import { MASK, type Secret } from "./secret.ts";
import { isExample, isRandom } from "./values.ts";

/** A regular expression runs out of stack on a word of a few megabytes, such as an embedded image. */
const MAX_WORD_LENGTH = 500_000;
const WORD = new RegExp(`[^\\s"']{1,${MAX_WORD_LENGTH}}`, "g");

export function isMasked(text: string): boolean {
  return text.includes(MASK);
}

/** The credentials in a text, in order, each once. `known` are the job's own; `path` says how to read the text. */
export async function findSecrets(text: string, known: readonly string[], path = ""): Promise<Secret[]> {
  // A bare carriage return ends a line too, as between the lines of a minified notebook.
  const lines = text.replace(/\r(?!\n)/g, "\n");
  // An escaped line end would glue its letter to the credential behind it. Two spaces keep the offsets.
  const spaced = withShortWords(lines.replace(/\\[nrt]/g, "  "));
  // Beside a name, a backslash may be part of the value, and decides which quote ends it.
  const escaped = withShortWords(lines);
  return withoutRepeats([
    ...findPrivateKeys(spaced, path),
    ...(await findVendorSecrets(spaced)),
    ...findKnown(text, known),
    ...findGuesses(escaped, spaced, path),
  ]);
}

/** A space takes the place of one character, which keeps the offsets. */
function withShortWords(text: string): string {
  if (text.length < MAX_WORD_LENGTH) return text;
  return text.replace(WORD, (word) => (word.length < MAX_WORD_LENGTH ? word : `${word.slice(0, -1)} `));
}

/** The text with each credential replaced by `MASK`, and every line where it was. */
export function mask(text: string, secrets: readonly Secret[]): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of secrets.flatMap(({ spans }) => spans).sort((a, b) => a.start - b.start)) {
    if (start >= position) masked += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return masked + text.slice(position);
}

function findKnown(text: string, known: readonly string[]): Secret[] {
  const values = known
    .flatMap((value) => value.split("\n"))
    .map((line) => line.trim().replace(/^(Bearer|Basic) +/i, ""));
  return values.filter(couldBeSecret).flatMap((value) => {
    const confidence = isRandom(value) && !isExample(value) ? "certain" : "suspicion";
    const secrets: Secret[] = [];
    for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
      secrets.push({ kind: "credential of this job", confidence, spans: [{ start, end: start + value.length }] });
    }
    return secrets;
  });
}

/** Local servers take any word as a token, and masking `test` or `anything` would mangle the code. */
function couldBeSecret(value: string): boolean {
  return value.length >= (/^[a-z]*$/i.test(value) ? 12 : 8) && !MASK.includes(value);
}

/** Merges overlapping credentials. The one listed first gives the kind and the confidence. */
function withoutRepeats(secrets: Secret[]): Secret[] {
  const parts = secrets
    .flatMap((secret, rank) => secret.spans.map((span) => ({ span, rank })))
    .sort((a, b) => a.span.start - b.span.start);
  const groups: typeof parts = [];
  for (const { span, rank } of parts) {
    const last = groups.at(-1);
    if (last && span.start < last.span.end) {
      last.span.end = Math.max(last.span.end, span.end);
      last.rank = Math.min(last.rank, rank);
    } else {
      groups.push({ span: { ...span }, rank });
    }
  }

  const distinct = new Map<number, Secret>();
  for (const { span, rank } of groups) {
    const secret = distinct.get(rank) ?? { ...(secrets[rank] as Secret), spans: [] };
    secret.spans.push(span);
    distinct.set(rank, secret);
  }
  return [...distinct.values()];
}

// Requests are built from masked text. The functions below mask the rest of a log: the model's answers, and text from
// the host.

/** Plain JSON with every text in it masked. `known` are the job's own tokens. */
export async function maskJson<T>(value: T, known: readonly string[]): Promise<T> {
  if (typeof value === "string") return mask(value, await findSecrets(value, known)) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return (await Promise.all(value.map((item) => maskJson(item, known)))) as T;
  const members = Object.entries(value).map(async ([key, member]) => [key, await maskJson(member, known)]);
  return Object.fromEntries(await Promise.all(members));
}

/** Masks each answer before the agent sees it, so that the log holds exactly what the review used. */
export function maskedModel(model: Model, known: readonly string[]): Model {
  async function maskedCall(call: ToolCall): Promise<ToolCall> {
    const parsed = parseJson(call.arguments);
    if (parsed === undefined) return { ...call, arguments: await maskJson(call.arguments, known) };
    const json = JSON.stringify(await maskJson(parsed, known));
    return json === JSON.stringify(parsed) ? call : { ...call, arguments: json };
  }

  return {
    async complete(request, signal) {
      const { message, ...reply } = await model.complete(request, signal).catch(async (error) => {
        if (error instanceof Error && error !== signal.reason) error.message = await maskJson(error.message, known);
        throw error;
      });
      const [text, calls] = [await maskJson(message.text, known), await Promise.all(message.calls.map(maskedCall))];
      return { ...reply, message: { ...message, text, calls } };
    },
  };
}
