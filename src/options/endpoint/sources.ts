// The places that may name an endpoint, strongest first.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../../base/errors.ts";
import type { Protocol } from "../../model/endpoint.ts";
import type { Args } from "../args.ts";
import { token, url } from "../llm-values.ts";
import { type Environment, readSetting } from "../option.ts";
import { type Kind, text, toggle, unquoted } from "../values.ts";
import type { EndpointSource, Surroundings } from "./config-file.ts";
import { configSource } from "./config-file.ts";
import { ANTHROPIC, OPENAI } from "./url.ts";

const CONFIG_FILE = ".opencodereview/config.json";
const SHELL_FILES = [".zshrc", ".zshenv", ".zprofile", ".bashrc", ".bash_profile", ".profile"];
const EXPORT = /^[ \t]*export[ \t]+(ANTHROPIC_\w+)=(.*)$/gm;
/** A shell word with nothing to expand, and then the end of the command. */
const LITERAL = /^('[^']*'|"[^"$`\\]*"|[^\s"'$`\\;&|()<>]*)[ \t]*;?([ \t]+#.*)?$/;

/** Lazy, so that a broken file cannot get in the way of a stronger source. */
export function* endpointSources(args: Args, { env, home, warn = () => {} }: Surroundings): Generator<EndpointSource> {
  yield optionSource(args, env);

  const config = home && readIfThere(join(home, CONFIG_FILE));
  if (config) yield configSource(config, `~/${CONFIG_FILE}`, warn);

  const vendors = args.llmProtocol?.startsWith("openai")
    ? [openaiSource, anthropicSource]
    : [anthropicSource, openaiSource];
  for (const source of vendors) yield source(env);

  for (const file of SHELL_FILES) {
    const script = home && readIfThere(join(home, file));
    if (script) yield anthropicSource(literalExports(script), ` in ~/${file}`);
  }
}

function optionSource(args: Args, env: Environment): EndpointSource {
  const useAnthropic = readSetting({ kind: toggle, where: "OCR_USE_ANTHROPIC", text: env.OCR_USE_ANTHROPIC });
  const implied: Protocol = useAnthropic ? "anthropic" : "openai";
  return {
    name: "the llm-* options",
    urlSetting: "llm-url",
    url: args.llmUrl,
    token: args.llmToken,
    protocol: useAnthropic === undefined ? undefined : implied,
    extraHeaders: args.llmExtraHeaders,
  };
}

function anthropicSource(env: Environment, place = ""): EndpointSource {
  const read = readerOf(env, place);
  return {
    name: `the ANTHROPIC_* variables${place}`,
    urlSetting: "ANTHROPIC_BASE_URL",
    vendor: ANTHROPIC,
    url: read("ANTHROPIC_BASE_URL", url),
    token: read("ANTHROPIC_AUTH_TOKEN", token) ?? read("ANTHROPIC_API_KEY", token),
    model: read("ANTHROPIC_MODEL", text("name")),
  };
}

function openaiSource(env: Environment): EndpointSource {
  const read = readerOf(env, "");
  return {
    name: "the OPENAI_* variables",
    urlSetting: "OPENAI_BASE_URL",
    vendor: OPENAI,
    url: read("OPENAI_BASE_URL", url),
    token: read("OPENAI_API_KEY", token),
    model: read("OPENAI_MODEL", text("name")),
  };
}

function readerOf(env: Environment, place: string): (name: string, kind: Kind<string>) => string | undefined {
  return (name, kind) => readSetting({ kind, where: `${name}${place}`, text: env[name], sensitive: true });
}

/** The script is never run. If only a shell could work out its URL, its token has no known place to go. */
function literalExports(script: string): Environment {
  const values = new Map<string, string | undefined>();
  for (const [, name = "", rest = ""] of script.matchAll(EXPORT)) {
    const word = LITERAL.exec(rest)?.[1];
    values.set(name, word && unquoted(word));
  }
  const unknown = [...values].some(([name, value]) => value === undefined && /_(URL|TOKEN|KEY)$/.test(name));
  return unknown ? {} : Object.fromEntries(values);
}

function readIfThere(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return new TextDecoder().decode(readFileSync(path)).trimEnd();
  } catch (error) {
    throw new UsageError(
      `${path} cannot be read (${messageOf(error)}). Make it readable, or set llm-url and llm-token.`,
    );
  }
}
