// The recipes of docs/clouds.md, through the code that reads them. .ci/github lints the steps as well.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { POOL } from "../fakes/cloud-logins.ts";
import { nodesOf } from "./pages.ts";

const RECIPES = nodesOf(["code"], ["docs/clouds.md"]).map(({ value }) => parse(value));
const JOBS = RECIPES.flatMap((recipe) => recipe["ocr-review"] ?? []);
const STEPS = RECIPES.flatMap((recipe) => recipe.jobs?.review.steps.at(-1) ?? recipe[0] ?? []);
const OIDC = { ACTIONS_ID_TOKEN_REQUEST_URL: "https://oidc.test/", ACTIONS_ID_TOKEN_REQUEST_TOKEN: "request" };

test.each([
  [0, "aws", "bedrock-mantle.us-east-1.api.aws"],
  [1, "google", "aiplatform.googleapis.com"],
  [2, "azure", "my-resource.services.ai.azure.com"],
  [3, "azure", "my-resource.openai.azure.com"],
  [4, "anthropic", "api.anthropic.com"],
  [5, "openai", "api.openai.com"],
])("recipe %i logs in to %s for %s, with the same audience on both hosts", (index, kind, host) => {
  const [step, job] = [STEPS[index], JOBS[index]];
  // That is as good an id as any for the other providers.
  const ids = Object.fromEntries(
    Object.entries(step.env).flatMap(([name, text]) => (text.includes("${{") ? [[name, POOL]] : [])),
  );
  const resolve = (front, env, inputs) =>
    resolveEndpoint(
      parseArgs(front, (name) => inputs?.[name], env),
      { env },
    );
  const github = resolve("github", { ...step.env, ...ids, ...OIDC }, step.with);
  const gitlab = resolve("gitlab", { ...job.variables, ...ids, OCR_ID_TOKEN: "token" });

  expect([github.login.kind, new URL(github.url).host]).toEqual([kind, host]);
  expect(gitlab).toMatchObject({ url: github.url, model: github.model, login: { kind, idToken: { token: "token" } } });
  const audience = job.id_tokens.OCR_ID_TOKEN.aud.replace(/\$(\w+)/, (_, name) => ids[name]);
  expect(new URL(github.login.idToken.requestUrl).searchParams.get("audience")).toBe(audience);
});
