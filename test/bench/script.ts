// The model that both tools get. It reads nothing further and finds nothing, so all that is measured is the tool's.
import { posix } from "node:path";
import { call } from "../fakes/model.ts";

/** For the peer, which asks for a plan before a large review. */
const PLAN = "Check the changed lines for wrong conditions and missing error handling, then their callers.";
const LISTED_FILE = /^\[(\d+)\] [A-Z]+ +(\S+)/gm;
const MAX_IN_GROUP = 10;

/** Requests are told apart by the tools that they offer and by a numbered list of files, never by their wording. */
export function answer({ tools, body, last }) {
  const wantsText = tools.length === 0 || body.tool_choice?.type === "none";
  if (!wantsText) return { calls: [call("task_done", { state: "DONE" })] };
  const files = [...last.matchAll(LISTED_FILE)].map(([, index, path]) => ({ index: Number(index), path }));
  return { text: files.length > 0 ? JSON.stringify(groupsOf(files)) : PLAN };
}

/** The peer asks the model which files to review together. The answer: those of one folder. */
function groupsOf(files) {
  const groups = [];
  const open = new Map();
  for (const { index, path } of files) {
    const label = posix.dirname(path);
    if (!open.has(label) || open.get(label).files.length === MAX_IN_GROUP) {
      open.set(label, { label, files: [] });
      groups.push(open.get(label));
    }
    open.get(label).files.push(index);
  }
  return groups;
}
