import { formatTime } from "../base/format.ts";
import { describePaths, describeProgress, describeTally } from "../report/progress.ts";
import type { Progress, Tally } from "../tasks/progress.ts";

export interface Display {
  show(event: Progress): void;
  close(): void;
}

export interface Screen {
  write(text: string): unknown;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[2K";
/** The terminal clips the status at its edge. A wrapped one could not be erased. */
const [CLIP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

export const NO_DISPLAY: Display = { show() {}, close() {} };

/** A line for each event, for logs. */
export function plainDisplay(screen: Screen): Display {
  return {
    show(event) {
      const line = describeProgress(event);
      if (line) screen.write(`${line}\n`);
    },
    close() {},
  };
}

/** One status line that is redrawn in place. Only the plan and notices stay on the screen. */
export function liveDisplay(screen: Screen): Display {
  const running = new Set<string>();
  let tally: Tally | undefined;
  let frame = 0;

  const draw = (): void => {
    const parts = [tally ? describeTally(tally) : "Reading the change", formatTime(performance.now())];
    if (running.size > 0) parts.push(describePaths([...running]));
    screen.write(`${ERASE_LINE}${CLIP}${SPINNER[frame++ % SPINNER.length]} ${parts.join(" · ")}${WRAP}`);
  };
  const timer = setInterval(draw, FRAME_MS).unref();

  return {
    show(event) {
      if (event.type === "planned") tally = { filesDone: 0, files: event.files, tokens: 0 };
      if ("tally" in event) tally = event.tally;
      if (event.type === "started") for (const path of event.paths) running.add(path);
      if (event.type === "finished") for (const path of event.paths) running.delete(path);
      const line = (event.type === "planned" || event.type === "notice") && describeProgress(event);
      if (line) screen.write(`${ERASE_LINE}${line}\n`);
      draw();
    },
    close() {
      clearInterval(timer);
      screen.write(`${ERASE_LINE}\n`);
    },
  };
}
