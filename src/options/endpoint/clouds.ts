// The endpoint of each `llm-provider`, from the `llm-*` options and that cloud's standard variables.
import { UsageError } from "../../base/errors.ts";
import type { CloudName, Endpoint } from "../../model/endpoint.ts";
import type { Args } from "../args.ts";
import { token, url } from "../llm-values.ts";
import type { Environment } from "../option.ts";
import { matching, text } from "../values.ts";
import { awsLogin, azureLogin, googleLogin, readVariable } from "./logins.ts";
import { ANTHROPIC, fullUrl, protocolEnding, VENDORS } from "./url.ts";

export type CloudEndpoint = Pick<Endpoint, "cloud" | "protocol" | "url" | "model" | "token" | "login">;

/** These become part of a host name. */
const REGION = matching("region", /^[a-z][a-z\d-]*$/i, "Use the region's id, such as us-east-1 or europe-west1.");
const RESOURCE = matching("name", /^[a-z\d][a-z\d-]*$/i, "Use the resource's name alone, or put its URL in llm-url.");

const CLOUDS: Record<CloudName, (args: Args, env: Environment) => CloudEndpoint> = {
  bedrock,
  vertex,
  foundry,
  "azure-openai": azureOpenAi,
};

export function cloudEndpoint(name: CloudName, args: Args, env: Environment): CloudEndpoint {
  const { llmToken = "", llmUrl, llmProtocol, llmAuthHeader } = args;
  const vendor = VENDORS.find(({ key }) => key.test(llmToken));
  if (vendor && !llmUrl) {
    throw new UsageError(`llm-token is a key for ${vendor.name}, but llm-provider is ${name}. Unset one of them.`);
  }
  if (llmProtocol && (llmProtocol === "anthropic") === (name === "azure-openai")) {
    throw new UsageError(`llm-provider ${name} does not take llm-protocol ${llmProtocol}. Unset llm-protocol.`);
  }
  if (llmAuthHeader && name !== "azure-openai") {
    throw new UsageError(
      `llm-provider ${name} chooses its own header. Unset llm-auth-header; a gateway's key goes in llm-extra-headers.`,
    );
  }
  return CLOUDS[name](args, env);
}

/** An ARN, an inference profile such as `us.anthropic.…`, or an id with a version such as `…-v1:0`. */
const INVOKE_MODEL_ID = /^arn:|^[\w-]+\.anthropic\.|-v\d+(:\d+)?$/;

function bedrock(args: Args, env: Environment): CloudEndpoint {
  const region = readVariable(env, REGION, "AWS_REGION", "AWS_DEFAULT_REGION")?.toLowerCase();
  if (!region) throw new UsageError("llm-provider is bedrock, but no region is named. Set AWS_REGION.");
  const model = claudeModel(args, env) ?? `anthropic.${ANTHROPIC.model}`;
  const invokeModel = INVOKE_MODEL_ID.test(model);
  const [variable, standard] = invokeModel
    ? ["ANTHROPIC_BEDROCK_BASE_URL", `https://bedrock-runtime.${region}.amazonaws.com`]
    : ["ANTHROPIC_BEDROCK_MANTLE_BASE_URL", `https://bedrock-mantle.${region}.api.aws`];
  const key = args.llmToken ?? readVariable(env, token, "AWS_BEARER_TOKEN_BEDROCK");
  return {
    cloud: { name: "bedrock", region, invokeModel },
    protocol: "anthropic",
    url: baseUrl(args.llmUrl ?? readVariable(env, url, variable) ?? standard, invokeModel ? "" : "/anthropic"),
    model,
    ...(key ? { token: key } : { login: awsLogin(env, region) }),
  };
}

const PROJECT_VARIABLES = [
  "ANTHROPIC_VERTEX_PROJECT_ID",
  "GOOGLE_CLOUD_PROJECT",
  "GCLOUD_PROJECT",
  "CLOUDSDK_CORE_PROJECT",
];

function vertex(args: Args, env: Environment): CloudEndpoint {
  const region = readVariable(env, REGION, "CLOUD_ML_REGION", "GOOGLE_CLOUD_LOCATION")?.toLowerCase() ?? "global";
  const google = args.llmToken ? undefined : googleLogin(env);
  const project = readVariable(env, token, ...PROJECT_VARIABLES) ?? google?.project;
  if (!project)
    throw new UsageError("llm-provider is vertex, but no project is named. Set ANTHROPIC_VERTEX_PROJECT_ID.");
  const given = args.llmUrl ?? readVariable(env, url, "ANTHROPIC_VERTEX_BASE_URL");
  return {
    cloud: { name: "vertex", region, project },
    protocol: "anthropic",
    url: baseUrl(given ?? `https://${vertexHost(region)}`, "/v1"),
    model: claudeModel(args, env) ?? ANTHROPIC.model,
    token: args.llmToken,
    login: google?.login,
  };
}

function vertexHost(region: string): string {
  if (region === "global") return "aiplatform.googleapis.com";
  return ["us", "eu"].includes(region)
    ? `aiplatform.${region}.rep.googleapis.com`
    : `${region}-aiplatform.googleapis.com`;
}

function foundry(args: Args, env: Environment): CloudEndpoint {
  const given = args.llmUrl ?? readVariable(env, url, "ANTHROPIC_FOUNDRY_BASE_URL");
  const resource = given ? undefined : readVariable(env, RESOURCE, "ANTHROPIC_FOUNDRY_RESOURCE");
  if (!given && !resource) {
    throw new UsageError(
      "llm-provider is foundry, but no resource is named. Set ANTHROPIC_FOUNDRY_RESOURCE or llm-url.",
    );
  }
  const key = args.llmToken ?? readVariable(env, token, "ANTHROPIC_FOUNDRY_API_KEY");
  const base = baseUrl(given ?? `https://${resource}.services.ai.azure.com`, "/anthropic");
  return {
    cloud: { name: "foundry" },
    protocol: "anthropic",
    url: base,
    model: claudeModel(args, env) ?? ANTHROPIC.model,
    ...(key ? { token: key } : { login: azureLogin(env, base) }),
  };
}

function azureOpenAi(args: Args, env: Environment): CloudEndpoint {
  const given = args.llmUrl ?? readVariable(env, url, "AZURE_OPENAI_ENDPOINT");
  if (!given) {
    throw new UsageError(
      "llm-provider is azure-openai, but no resource is named. Set AZURE_OPENAI_ENDPOINT or llm-url.",
    );
  }
  const base = new URL(given);
  if (/^\/(openai\/?)?$/.test(base.pathname)) base.pathname = "/openai/v1";
  const deployment = /\/deployments\/([^/]+)/.exec(base.pathname)?.[1];
  const model = args.llmModel ?? deployment ?? readVariable(env, text("name"), "AZURE_OPENAI_DEPLOYMENT");
  if (!model) throw new UsageError("llm-provider is azure-openai. Set llm-model to the name of your deployment.");
  // A deployment's own URL has no Responses API.
  const protocol = args.llmProtocol ?? protocolEnding(base) ?? (deployment ? "openai" : "openai-responses");
  const key = args.llmToken ?? readVariable(env, token, "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN");
  return {
    cloud: { name: "azure-openai" },
    protocol,
    url: fullUrl(base, protocol),
    model,
    ...(key ? { token: key } : { login: azureLogin(env, given) }),
  };
}

function claudeModel(args: Args, env: Environment): string | undefined {
  return args.llmModel ?? readVariable(env, text("name"), "ANTHROPIC_MODEL");
}

const CLOUD_HOST = /\.(api\.aws|amazonaws\.com|googleapis\.com|azure\.(com|us|cn))$/;

/** The base that the SDK takes, also from a full endpoint, or from a cloud's bare host, which lacks `path`. */
function baseUrl(typed: string, path: string): string {
  const { origin, hostname, pathname, search } = new URL(typed);
  if (search)
    throw new UsageError(`The base URL at ${hostname} cannot have a query. Remove the ? and what follows it.`);
  const ending = path === "/v1" ? /(\/projects\/.*)?\/*$/ : /(\/v1(\/messages)?)?\/*$/;
  return origin + (pathname.replace(ending, "") || (CLOUD_HOST.test(hostname) ? path : ""));
}
