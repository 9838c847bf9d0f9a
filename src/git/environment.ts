export type GitConfig = Readonly<Record<string, string>>;

/** Credentials for the model. Git hands its environment on to helpers and remote programs. */
const MODEL_VARIABLE = /^(OCR_LLM_|OCR_INPUT_|INPUT_|ANTHROPIC_|OPENAI_)/i;
/** A hook or a shell may have set these for another repository than the one that we were asked to review. */
const LOCATION_VARIABLE = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|CONFIG)$/i;
const OUTPUT_VARIABLE = /^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|TRACE\w*|CURL_VERBOSE)$/i;

/** The environment of every git process: it never prompts, runs no hook, and answers in English. */
export function gitEnvironment(inherited: NodeJS.ProcessEnv): Record<string, string> {
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(inherited)) {
    const dropped = [MODEL_VARIABLE, LOCATION_VARIABLE, OUTPUT_VARIABLE].some((kind) => kind.test(name));
    if (value !== undefined && !dropped) env[name] = value;
  }
  return withConfig(
    {
      ...env,
      LC_ALL: "C",
      LANGUAGE: "en",
      GIT_TERMINAL_PROMPT: "0",
      GIT_ASKPASS: "",
      GCM_INTERACTIVE: "never",
      SSH_ASKPASS_REQUIRE: "never",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_NO_REPLACE_OBJECTS: "1",
    },
    { "core.fsmonitor": "", "core.hooksPath": "/dev/null", "core.longpaths": "true" },
  );
}

/** Adds configuration where no process list shows it. Git 2.30 lacks `GIT_CONFIG_COUNT`, but reads this variable. */
export function withConfig(env: Record<string, string>, config: GitConfig): Record<string, string> {
  const quoted = Object.entries(config).map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", "'\\''")}'`);
  return { ...env, GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}
