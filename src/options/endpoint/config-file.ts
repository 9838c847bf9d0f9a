// The endpoint in the user's config.json, in either of Open Code Review's two layouts.
import { UsageError } from "../../base/errors.ts";
import { isObject, parseJsonc } from "../../base/json.ts";
import { type Endpoint, PROTOCOLS, type Protocol } from "../../model/endpoint.ts";
import { headerName, headers, jsonObject, token, url } from "../llm-values.ts";
import { type Environment, readSetting } from "../option.ts";
import { fieldsOf, letters, type Warn } from "../typos.ts";
import { duration, type Kind, text, toggle, word } from "../values.ts";
import { VENDORS, type Vendor } from "./url.ts";

const FILE_KEYS = ["llm", "provider", "model", "providers", "custom_providers"] as const;
const ENDPOINT_KEYS = [
  "url",
  "auth_token",
  "api_key",
  "model",
  "protocol",
  "use_anthropic",
  "auth_header",
  "timeout_sec",
  "extra_headers",
  "extra_body",
] as const;

interface ConfigFile {
  name: string;
  warn: Warn;
}

export function configSource(json: string, name: string, warn: Warn): EndpointSource {
  const file = { name, warn };
  const whole = objectAt(parseJsonc(json, name), name);
  const config = fieldsOf(whole, FILE_KEYS, (message) => warn(`${name}: ${message}`), { shared: true });
  const provider = valueAt(config.provider, `provider in ${name}`, text("name"));
  if (!provider) {
    if (config.llm) return { ...endpointAt(config.llm, "llm", file), name, urlSetting: "llm.url" };
    const loose = fieldsOf(whole, ["url", "auth_token", "api_key"], () => {});
    for (const key of Object.keys(loose)) warn(`${name}: the key "${key}" is ignored there. Put it inside "llm".`);
    return { name, urlSetting: "llm.url" };
  }

  const [fields] = (["providers", "custom_providers"] as const).flatMap((list) =>
    Object.entries(objectAt(config[list] ?? {}, `${list} in ${name}`))
      .filter(([key, entry]) => entry && letters(key) === letters(provider))
      .map(([key, entry]) => endpointAt(entry, `${list}.${key}`, file)),
  );
  const vendor = VENDORS.find((each) => each.name === letters(provider));
  if (!vendor && !fields?.url) {
    throw new UsageError(`${name} names the provider "${provider}" but not its URL. Add providers.${provider}.url.`);
  }
  const model = fields?.model ?? valueAt(config.model, `model in ${name}`, text("name"));
  return { ...fields, name, urlSetting: `the url of the provider "${provider}"`, vendor, model };
}

function endpointAt(value: unknown, path: string, { name, warn }: ConfigFile): Partial<EndpointSource> {
  const where = `${path} in ${name}`;
  const fields = fieldsOf(objectAt(value, where), ENDPOINT_KEYS, (message) => warn(`${where}: ${message}`));
  const read = <T>(key: keyof typeof fields, kind: Kind<T>): T | undefined =>
    valueAt(fields[key], `${path}.${key} in ${name}`, kind);
  const useAnthropic = read("use_anthropic", toggle);
  const implied: Protocol = useAnthropic ? "anthropic" : "openai";
  return {
    url: read("url", url),
    token: read("auth_token", token) ?? read("api_key", token),
    model: read("model", text("name")),
    protocol: read("protocol", word(PROTOCOLS)) ?? (useAnthropic === undefined ? undefined : implied),
    authHeader: read("auth_header", headerName),
    timeoutMs: read("timeout_sec", duration({ bare: "s", zero: true })) || undefined,
    extraHeaders: read("extra_headers", headers),
    extraBody: read("extra_body", jsonObject),
  };
}

/** Values are read as the options of the same meaning are. */
function valueAt<T>(value: unknown, where: string, kind: Kind<T>): T | undefined {
  return readSetting({ kind, where, text: typeof value === "string" ? value : JSON.stringify(value), sensitive: true });
}

function objectAt(value: unknown, where: string): object {
  if (isObject(value)) return value;
  throw new UsageError(`${where} must be a JSON object, in { and }.`);
}

export interface Surroundings {
  env: Environment;
  /** Unset in CI, where no file in the home folder has a say. */
  home?: string;
  /** Hears of the keys in `config.json` that are ignored. */
  warn?: Warn;
}

/** What one place says about the endpoint. */
export interface EndpointSource extends Partial<Omit<Endpoint, "source" | "proxy">> {
  name: string;
  /** What its URL is called there, for messages. */
  urlSetting: string;
  /** The vendor whose settings these are: its host stands in for a missing URL. */
  vendor?: Vendor;
}
