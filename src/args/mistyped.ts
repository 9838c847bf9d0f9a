import { nearest } from "./nearest.ts";
import { variableOf } from "./option.ts";
import { OPTIONS } from "./options.ts";
import type { Environment } from "./setting.ts";

/** Read elsewhere: by the endpoint, and by the GitLab component. */
const NO_OPTION = /^OCR_(USE_ANTHROPIC|GITLAB_TOKEN|COMPONENT_SHA|TOOL_\w+|INPUT_\w+)$/;
const PREFIX = "OCR_".length;

/** A warning for each variable that is close to an option's. Others may be another program's: OCR has other meanings. */
export function mistypedVariables(env: Environment): string[] {
  const names = Object.keys(OPTIONS);
  return Object.keys(env)
    .filter((typed) => /^OCR_\w+$/i.test(typed) && !NO_OPTION.test(typed))
    .flatMap((typed) => {
      const name = nearest(typed.slice(PREFIX), names);
      if (!name || env[variableOf(name)] !== undefined) return [];
      return `The variable ${typed} is unknown and ignored. Did you mean ${variableOf(name)}?`;
    });
}
