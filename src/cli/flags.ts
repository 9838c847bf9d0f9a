// The option table as commander's flags. Commander only gathers their text: `parseArgs` reads it, as for any front.
import { Option as Flag, type Command as Parser } from "commander";
import { UsageError } from "../base/errors.ts";
import { type Args, mistypedVariables, parseArgs } from "../options/args.ts";
import { type Command, type Front, type Option, takes, variableOf } from "../options/option.ts";
import { SECTIONS } from "../options/table.ts";
import { toggle } from "../options/values.ts";
import { tell } from "./streams.ts";

/** Gives `parser` the flags of `command`. Call the result once it has parsed. */
export function addFlags(parser: Parser, command: Command, front: Front = "cli"): () => Args {
  const given = new Map<string, string>();
  const listen = (flag: Flag, hear: (text: string | null | undefined) => void): void => {
    parser.addOption(flag).on(`option:${flag.name()}`, hear);
  };

  for (const [heading, options] of Object.entries(SECTIONS)) {
    for (const [name, option] of Object.entries(options)) {
      if (!takes(option, front, command)) continue;
      if (option.secret) {
        listen(hidden(`--${name} [value]`), () => {
          throw new UsageError(
            `--${name} is no flag, because other processes can read flags. Set ${variableOf(name)}.`,
          );
        });
        continue;
      }

      listen(new Flag(syntaxOf(name, option), helpOf(name, option)).helpGroup(`${heading}:`), (text) => {
        const earlier = option.kind.repeats && given.get(name);
        given.set(name, earlier ? `${earlier}\n${text}` : (text ?? "true"));
      });
      if (option.kind === toggle) listen(hidden(`--no-${name}`), () => given.set(name, "false"));

      const { alias } = option;
      if (!alias) continue;
      const syntax = alias.means ? `--${alias.name}` : `--${alias.name} <value>`;
      listen(hidden(syntax), (text) => given.set(alias.name, alias.means ?? text ?? ""));
    }
  }
  return () => {
    for (const message of mistypedVariables(process.env)) tell(`warning: ${message}`);
    return parseArgs(front, (name) => given.get(name), process.env, command);
  };
}

function hidden(syntax: string): Flag {
  return new Flag(syntax).hideHelp();
}

function syntaxOf(name: string, { kind, short }: Option): string {
  return `${short ? `-${short}, ` : ""}--${name} ${kind === toggle ? "[true|false]" : `<${kind.placeholder}>`}`;
}

function helpOf(name: string, option: Option): string {
  const help = option.help.replaceAll("`", "");
  if (option.kind === toggle) return option.default === "true" ? `${help} --no-${name} turns it off.` : help;
  return option.default ? `${help} (default: ${option.default})` : help;
}
