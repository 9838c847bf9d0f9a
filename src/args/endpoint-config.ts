// The endpoint in the user's config.json, in either of Open Code Review's two layouts.
import { UsageError } from "../errors.ts";
import { PROTOCOLS, type Protocol } from "../model/endpoint.ts";
import type { EndpointSource } from "./endpoint-source.ts";
import { VENDORS } from "./endpoint-url.ts";
import { parseJsonc } from "./jsonc.ts";
import { headerName, headers, jsonObject, token, url } from "./llm-values.ts";
import { readSetting } from "./setting.ts";
import { duration, type Kind, text, toggle, word } from "./values.ts";

/** One object of the file. Its values are read as the options of the same meaning are. */
interface Section {
  read<T>(key: string, kind: Kind<T>): T | undefined;
  section(key: string): Section | undefined;
}

export function configSource(json: string, file: string): EndpointSource {
  const config = sectionOf(parseJsonc(json, file), file, "");
  const provider = config.read("provider", text("name"));
  if (provider) return providerSource(config, provider, file);

  const llm = config.section("llm");
  return { name: file, urlSetting: "llm.url", ...(llm && fieldsOf(llm, "auth_token")) };
}

function providerSource(config: Section, provider: string, file: string): EndpointSource {
  const vendor = VENDORS.find(({ name }) => name === provider.toLowerCase());
  const entry = config.section("providers")?.section(provider) ?? config.section("custom_providers")?.section(provider);
  const fields = entry && fieldsOf(entry, "api_key");
  if (!vendor && !fields?.url) {
    throw new UsageError(`${file} names the provider "${provider}" but not its URL. Add providers.${provider}.url.`);
  }
  const model = fields?.model ?? config.read("model", text("name"));
  return { ...fields, name: file, urlSetting: `the url of the provider "${provider}"`, vendor, model };
}

function fieldsOf({ read }: Section, tokenKey: string): Partial<EndpointSource> {
  const useAnthropic = read("use_anthropic", toggle);
  const implied: Protocol = useAnthropic ? "anthropic" : "openai";
  return {
    url: read("url", url),
    token: read(tokenKey, token),
    model: read("model", text("name")),
    protocol: read("protocol", word(PROTOCOLS)) ?? (useAnthropic === undefined ? undefined : implied),
    authHeader: read("auth_header", headerName),
    timeoutMs: read("timeout_sec", duration({ bare: "s", zero: true })) || undefined,
    extraHeaders: read("extra_headers", headers),
    extraBody: read("extra_body", jsonObject),
  };
}

function sectionOf(value: unknown, file: string, prefix: string): Section {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new UsageError(`${prefix ? `${prefix.slice(0, -1)} in ${file}` : file} must be a JSON object, in { and }.`);
  }
  const fields = new Map<string, unknown>(Object.entries(value));
  return {
    read(key, kind) {
      const field = fields.get(key) ?? "";
      const text = typeof field === "string" ? field : JSON.stringify(field);
      return readSetting({ kind, where: `${prefix}${key} in ${file}`, text, sensitive: true });
    },
    section: (key) => (fields.get(key) ? sectionOf(fields.get(key), file, `${prefix}${key}.`) : undefined),
  };
}
