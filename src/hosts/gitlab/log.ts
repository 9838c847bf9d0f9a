// The job's log. GitLab obeys escapes in it, for colour and for folded sections, so no text brings its own.
import { escapeLog } from "../../base/escape.ts";

export function log(text: string | undefined): void {
  if (text) process.stdout.write(`${escapeLog(text)}\n`);
}

export function warn(message: string): void {
  log(`warning: ${message}`);
}
