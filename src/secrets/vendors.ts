// Credentials that their format gives away: secretlint's scanners, and the formats that they lack.
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { type Secret, type Span, spanOf } from "./secret.ts";
import { isExample } from "./values.ts";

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

/** Every format holds such a run. Scanning only around them skips most of a source file. */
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
