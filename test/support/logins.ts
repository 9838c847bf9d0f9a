// The ways in which a job reaches a model with no stored key, as variables for the fake clouds.
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ACCOUNT, AUDIENCES, CLIENT, POOL, REQUEST_TOKEN, ROLE, TENANT } from "../fakes/cloud-logins.ts";
import { REGION } from "../fakes/clouds.ts";
import { tempDir, writeFiles } from "./repo.ts";

const bedrock = { OCR_LLM_PROVIDER: "bedrock", AWS_REGION: REGION };
const entra = { AZURE_TENANT_ID: TENANT, AZURE_CLIENT_ID: CLIENT };
const azureOpenAi = { OCR_LLM_PROVIDER: "azure-openai", OCR_LLM_MODEL: "review" };
const vertex = { OCR_LLM_PROVIDER: "vertex", GOOGLE_WORKLOAD_IDENTITY_PROVIDER: POOL };

/** Name → the service that takes the job's ID token, and the variables beside that token. */
export const FEDERATIONS = {
  bedrock: ["aws", () => ({ ...bedrock, AWS_ROLE_ARN: ROLE })],
  "bedrock, with an inference profile": [
    "aws",
    () => ({ ...bedrock, AWS_ROLE_ARN: ROLE, OCR_LLM_MODEL: "eu.anthropic.claude-haiku-4-5-20251001-v1:0" }),
  ],
  vertex: ["google", () => vertex],
  foundry: ["azure", () => ({ OCR_LLM_PROVIDER: "foundry", ...entra })],
  "azure-openai": ["azure", () => ({ ...azureOpenAi, ...entra })],
  anthropic: [
    "anthropic",
    ({ url }) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_MODEL: "claude",
      ANTHROPIC_FEDERATION_RULE_ID: "fdrl_review",
      ANTHROPIC_ORGANIZATION_ID: "org-shop",
    }),
  ],
  openai: [
    "openai",
    ({ url }) => ({
      OPENAI_BASE_URL: `${url}/v1/responses`,
      OPENAI_TOKEN_URL: `${url}/oauth/token`,
      OPENAI_MODEL: "gpt",
      OPENAI_IDENTITY_PROVIDER_ID: "idp_ci",
      OPENAI_SERVICE_ACCOUNT_ID: "sa_review",
    }),
  ],
};

/** The variables of a job that has GitHub's `id-token: write`. */
export const onGitHub = (name, clouds) => ({
  ...clouds.addresses,
  ...clouds.githubOidc,
  ...FEDERATIONS[name][1](clouds),
});

/** The variables of a job that has GitLab's `id_tokens`. */
export function onGitLab(name, clouds) {
  const [service, variables] = FEDERATIONS[name];
  return { ...clouds.addresses, ...variables(clouds), OCR_ID_TOKEN: clouds.idToken(AUDIENCES[service]) };
}

/** What each cloud's login action leaves behind for the steps after it. */
export const LOGIN_ACTIONS = {
  "aws-actions/configure-aws-credentials"(clouds) {
    const { id, secret, session } = clouds.grantKeys();
    return { ...bedrock, AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: secret, AWS_SESSION_TOKEN: session };
  },
  "google-github-actions/auth"({ url, githubOidc }) {
    const dir = tempDir();
    const credentials = {
      type: "external_account",
      audience: `//iam.googleapis.com/${POOL}`,
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: `${url}/v1/token`,
      service_account_impersonation_url: `${url}/v1/projects/-/serviceAccounts/${ACCOUNT}:generateAccessToken`,
      credential_source: {
        url: `${githubOidc.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=${encodeURIComponent(AUDIENCES.google)}`,
        headers: { Authorization: `Bearer ${REQUEST_TOKEN}` },
        format: { type: "json", subject_token_field_name: "value" },
      },
    };
    writeFiles(dir, { "gha-creds.json": JSON.stringify(credentials) });
    const file = join(dir, "gha-creds.json");
    return { OCR_LLM_PROVIDER: "vertex", GOOGLE_APPLICATION_CREDENTIALS: file, GOOGLE_CLOUD_PROJECT: "shop" };
  },
  "azure/login"(clouds) {
    const answer = { accessToken: clouds.grant("azure"), expires_on: Math.floor(Date.now() / 1000) + 3600 };
    return { OCR_LLM_PROVIDER: "foundry", ...azureCli(JSON.stringify(answer), 0) };
  },
};

/** What a developer's machine or a self-hosted runner may have. */
export const MACHINE_LOGINS = {
  "an AWS profile"(clouds) {
    const { id, secret, session } = clouds.grantKeys();
    const dir = tempDir();
    const keys = `aws_access_key_id=${id}\naws_secret_access_key=${secret}\naws_session_token=${session}`;
    writeFiles(dir, { credentials: `[review]\n${keys}\n` });
    return { ...bedrock, AWS_PROFILE: "review", AWS_SHARED_CREDENTIALS_FILE: join(dir, "credentials") };
  },
  "a managed identity": () => ({ ...azureOpenAi, ...azureCli("Not logged in", 1) }),
};

function azureCli(output, code) {
  const dir = tempDir();
  writeFiles(dir, {
    az: `#!/bin/sh\necho '${output}'\nexit ${code}\n`,
    "az.cmd": `@echo ${output}\r\n@exit ${code}\r\n`,
  });
  chmodSync(join(dir, "az"), 0o755);
  return { PATH: dir + delimiter + process.env.PATH };
}
