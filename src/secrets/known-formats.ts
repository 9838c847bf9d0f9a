// Finds credentials by their format: secretlint's scanners, the vendors' tokens that those lack, and private keys.

import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { type Secret, type Span, spanOf } from "./secret.ts";
import { isExample, isWordy } from "./values.ts";

/**
 * The scanners that we run, by the end of their id. Of the others, one obeys `secretlint-disable` comments, one reads
 * the disk, and the rest report more or less than the secret part.
 */
const SCANNERS: Record<string, string> = {
  "1password": "1Password token",
  anthropic: "Anthropic API key",
  cloudflare: "Cloudflare token",
  databricks: "Databricks token",
  docker: "Docker token",
  figma: "Figma token",
  github: "GitHub token",
  gitlab: "GitLab token",
  grafana: "Grafana token",
  groq: "Groq API key",
  "hashicorp-vault": "Vault token",
  huggingface: "Hugging Face token",
  linear: "Linear API key",
  notion: "Notion token",
  npm: "npm token",
  openai: "OpenAI API key",
  sendgrid: "SendGrid API key",
  shopify: "Shopify token",
  slack: "Slack credential",
  stripe: "Stripe key",
  tailscale: "Tailscale key",
  vercel: "Vercel token",
};

const FORMATS: [kind: string, pattern: RegExp][] = [
  ["AWS access key id", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
  ["Google API key", /\bAIza[\w-]{35}(?![\w-])/g],
  ["Google OAuth credential", /\b(?:GOCSPX-[\w-]{28}|ya29\.[\w-]{50,})/g],
  ["Anthropic API key", /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{32,}/g],
  ["OpenAI API key", /\bsk-(?:proj|svcacct|admin)-[\w-]{40,}/g],
  ["OpenRouter API key", /\bsk-or-v1-[0-9a-f]{64}/g],
  ["GitLab token", /\bgl(?:pat|dt|rt|ptt|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w\.\w{9})?/g],
  ["PyPI token", /\bpypi-AgE[\w-]{50,}/g],
  ["DigitalOcean token", /\bdo[opr]_v1_[0-9a-f]{64}/g],
  ["Stripe webhook secret", /\bwhsec_[A-Za-z0-9+/]{32,}/g],
  ["age secret key", /\bAGE-SECRET-KEY-1[A-Z0-9]{58}/g],
  ["Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,})/dg],
];

/** Every format contains such a run of characters. Scanning the runs first rules out most files cheaply. */
const CANDIDATE = /(?<![\w+/=.:-])[\w+/=.:-]{20,}/g;

export async function findVendorSecrets(text: string): Promise<Secret[]> {
  const candidates = text.match(CANDIDATE)?.join("\n");
  if (candidates === undefined || (await scan(candidates)).length === 0) return [];
  return scan(text);
}

async function scan(text: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  const add = (kind: string, span: Span): void => {
    secrets.push({
      kind,
      confidence: isExample(text.slice(span.start, span.end)) ? "suspicion" : "certain",
      spans: [span],
    });
  };
  await runScanners(text, add);
  for (const [kind, pattern] of FORMATS) {
    for (const match of text.matchAll(pattern)) add(kind, spanOf(match));
  }
  return secrets;
}

/**
 * Calls the scanners without secretlint's engine, which keeps performance marks for every file and compares every
 * message with every other. Their messages quote the secret, so none is built.
 */
async function runScanners(content: string, add: (kind: string, span: Span) => void): Promise<void> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const source = { content, contentType: "text", filePath: "text" } as SecretLintSourceCode;
  for (const rule of rules) {
    const kind = SCANNERS[rule.meta.id.replace("@secretlint/secretlint-rule-", "")];
    if (kind === undefined) continue;
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (messageId) => ({ message: "", messageId: String(messageId), data: undefined }),
      report: ({ range: [start, end] }) => add(kind, { start, end }),
      ignore: () => {},
    };
    await rule.create(context, {}).file?.(source);
  }
}

// Private keys.

const PART = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----|[A-Za-z0-9+/]{32,}={0,2}/g;
/** Room between two lines of a key for indentation, quotes, concatenation or the headers of an encrypted key. */
const MAX_GAP = 200;
/** An Ed25519 key, in base64. Anything shorter was cut off to serve as an illustration. */
const MIN_KEY_LENGTH = 64;

/** "-----BEGIN" in base64, as Kubernetes and CI variables hold a PEM file. It may be wrapped over several lines. */
const ENCODED_PEM = /LS0tLS1CRUdJTi[A-Za-z0-9+/]+(?:\r?\n[ \t]*[A-Za-z0-9+/]{4,}(?==*\r?$)){0,500}=*/gm;
/** Test suites and examples carry keys that were made for them, and protect nothing. */
const FIXTURE =
  /(?:^|\/)(?:(?:[a-z]+[_-]|docker|int)?test(?:s|data|ing|fixtures)?|__tests__|spec|fixtures?|examples?|samples?|docs?)\/|[._]test\.\w+$/i;

export function findPrivateKeys(text: string, path: string): Secret[] {
  const confidence = FIXTURE.test(path) ? "guess" : "certain";
  return [...pemKeys(text), ...encodedKeys(text)].map((spans) => ({ kind: "private key", confidence, spans }));
}

function encodedKeys(text: string): Span[][] {
  return [...text.matchAll(ENCODED_PEM)]
    .filter(([encoded]) => pemKeys(Buffer.from(encoded, "base64").toString()).length > 0)
    .map(({ 0: encoded, index: offset }) =>
      Array.from(encoded.matchAll(/\S+/g), ({ 0: line, index }) => ({
        start: offset + index,
        end: offset + index + line.length,
      })),
    );
}

/**
 * PEM and PGP private keys, however they are quoted or indented. Only the runs of base64 belong to a key, so code
 * placed between its header and its footer stays visible.
 */
function pemKeys(text: string): Span[][] {
  if (!text.includes("PRIVATE KEY")) return [];
  const keys: Span[][] = [];
  let open: Span[] | undefined;
  let previousEnd = 0;

  for (const { 0: part, 1: boundary, index: start } of text.matchAll(PART)) {
    if (start - previousEnd > MAX_GAP) open = undefined;
    if (boundary === "BEGIN") {
      open = [];
      keys.push(open);
    } else if (boundary === "END") {
      if (open?.length) open.push(...shortLastLine(text, { start: previousEnd, end: start }));
      open = undefined;
    } else if (/\d/.test(part) || !isWordy(part)) {
      open?.push({ start, end: start + part.length });
    }
    previousEnd = start + part.length;
  }

  return keys.filter((spans) => spans.reduce((length, { start, end }) => length + end - start, 0) >= MIN_KEY_LENGTH);
}

function shortLastLine(text: string, gap: Span): Span[] {
  const match = /[A-Za-z0-9+/]{2,}={0,2}(?=[\s"'`]|$)/.exec(text.slice(gap.start, gap.end));
  if (!match || match[0].length % 4 !== 0 || (isWordy(match[0]) && !match[0].endsWith("="))) return [];
  const start = gap.start + match.index;
  return [{ start, end: start + match[0].length }];
}
