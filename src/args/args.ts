import { UsageError } from "../errors.ts";
import { isAtLeast } from "../findings/finding.ts";
import { type Command, type Front, inputVariableOf, type Option, takes, variableOf } from "./option.ts";
import { OPTIONS } from "./options.ts";
import { type Environment, readSetting, type Setting } from "./setting.ts";

type Options = typeof OPTIONS;
type Name = keyof Options;
type Defaulted = { [N in Name]: Options[N] extends { default: string } ? N : never }[Name];
type Value<N extends Name> = ReturnType<Options[N]["kind"]["parse"]>;
type Camel<Text> = Text extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Text;

/** Every option, under its name in camelCase. Durations are in milliseconds. */
export type Args = { [N in Defaulted as Camel<N>]: Value<N> } & {
  [N in Exclude<Name, Defaulted> as Camel<N>]?: Value<N>;
};

/** The text of a flag or of the Action's input, by its name. */
export type Given = (name: string) => string | undefined;

/** A flag or input beats the variable, and that the default. Options that `front` or `command` lacks keep theirs. */
export function parseArgs(front: Front, given: Given, env: Environment, command: Command = "review"): Args {
  const entries = Object.entries<Option>(OPTIONS).map(([name, option]) => {
    const settings = takes(option, front, command) ? settingsOf(name, option, front, given, env) : [];
    const setting = settings.find(({ text }) => text?.trim());
    const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (setting) return [key, readSetting(setting)];
    return [key, option.default === undefined ? undefined : option.kind.parse(option.default)];
  });
  return reconcile(Object.fromEntries(entries) as Args);
}

/** Each place that may set an option, strongest first. */
function settingsOf(name: string, option: Option, front: Front, given: Given, env: Environment): Setting<unknown>[] {
  const { kind, alias } = option;
  const common = { kind, sensitive: option.secret ?? option.sensitive };
  const variable = { ...common, where: variableOf(name), text: env[variableOf(name)] };
  const input = { ...common, where: `The input ${name}` };
  if (front === "github") return [{ ...input, text: given(name) }, variable];

  // Every command reads the GitLab component's inputs, because its second job runs `ocr gate`.
  const inherited = option.secret ? [variable] : [{ ...input, text: env[inputVariableOf(name)] }, variable];
  const flag = { ...common, where: `--${name}`, text: given(name) };
  if (!alias) return [flag, ...inherited];
  const aliased = { ...common, kind: alias.kind ?? kind, where: `--${alias.name}`, text: given(alias.name) };
  if (flag.text && aliased.text) throw new UsageError(`${aliased.where} is another name for ${flag.where}. Give one.`);
  return [flag, aliased, ...inherited];
}

/** The limits that options put on each other. */
function reconcile(args: Args): Args {
  const { minSeverity, failOn, maxOutputTokens, contextWindow } = args;
  return {
    ...args,
    minSeverity: failOn && isAtLeast(minSeverity, failOn) ? failOn : minSeverity,
    maxOutputTokens: Math.min(maxOutputTokens, Math.floor(contextWindow / 8)),
  };
}
