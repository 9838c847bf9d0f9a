// The job's log. GitLab interprets escape codes in it, for colours and folded sections, so all text is escaped.
import { escapeLog } from "../../base/escape.ts";
import type { Logger } from "../host.ts";

function info(text: string | undefined): void {
  if (text) process.stdout.write(`${escapeLog(text)}\n`);
}

const warning = (text: string): void => info(`warning: ${text}`);

export const log: Logger = { info, notice: warning, warning };
