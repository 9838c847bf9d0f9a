// What a runner does around an action: the checkout, the event, the inputs, and reading back what the step said.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startProduct } from "../support/product.ts";
import { createChange, repoAt, tempDir, writeFiles } from "../support/repo.ts";
import { GITHUB_TOKEN, REPOSITORY } from "./github.ts";

/**
 * Pull request 7, checked out as actions/checkout does: its trial merge, at depth 1. The base branch got `moved` after
 * the pull request branched off, and the event still names the old commit.
 */
export function checkOutPullRequest({ before, after, moved = {} }) {
  const origin = createChange(before, after);
  origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
  origin.git("checkout", "--quiet", "main");
  const tip = origin.commit(moved, "move on");
  origin.git("checkout", "--quiet", "--detach");
  origin.git("merge", "--quiet", "--no-ff", "--no-edit", origin.head);
  origin.git("update-ref", "refs/pull/7/merge", "HEAD");

  const checkout = repoAt(tempDir());
  checkout.git("init", "--quiet");
  checkout.git("remote", "add", "origin", pathToFileURL(origin.dir).href);
  checkout.git("fetch", "--quiet", "--depth=1", "origin", "+refs/pull/7/merge:refs/remotes/pull/7/merge");
  checkout.git("checkout", "--quiet", "--detach", "refs/remotes/pull/7/merge");

  const { base, head } = origin;
  const event = {
    pull_request: {
      number: 7,
      title: "Total the cart",
      body: "Adds up the prices.",
      base: { sha: base, ref: "main", repo: { full_name: REPOSITORY } },
      head: { sha: head, ref: "feature", repo: { full_name: REPOSITORY } },
    },
  };
  return { dir: checkout.dir, base, head, tip, merge: checkout.git("rev-parse", "HEAD"), event };
}

/** `ended` gives `{ code, log, outputs, summary, annotations, masked }`. The log lacks the lines that mask. */
export function startAction(github, pull, { inputs = {}, env = {} } = {}) {
  const temp = tempDir();
  writeFiles(temp, { "event.json": JSON.stringify(pull.event), output: "", summary: "" });
  const given = Object.entries({ "github-token": GITHUB_TOKEN, ...inputs });
  const { child, ended } = startProduct("action", [], {
    cwd: pull.dir,
    env: {
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      GITHUB_REF: "refs/pull/7/merge",
      GITHUB_SHA: pull.merge,
      GITHUB_WORKSPACE: pull.dir,
      RUNNER_TEMP: temp,
      ...github.env,
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const collect = ({ code, stdout, stderr }) => {
    const commands = commandsIn(`${stdout}\n${stderr}`);
    const outputs = [...read("output").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
    return {
      code,
      log: `${stdout}\n${stderr}`.replace(/^::add-mask::.*\n/gm, ""),
      outputs: Object.fromEntries(outputs.map(([, name, , value]) => [name, value])),
      summary: read("summary"),
      annotations: commands.filter(({ command }) => !["add-mask", "debug"].includes(command)),
      masked: commands.filter(({ command }) => command === "add-mask").map(({ message }) => message),
    };
  };
  return { child, folder: join(temp, "ocr-results"), ended: ended.then(collect) };
}

/** Every line that a runner would obey, in either syntax. */
function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/.exec(line);
    if (!match) return [];
    const [, command, properties, message] = match;
    const decoded = (text) => text.replace(/%(25|0D|0A|3A|2C)/g, (code) => decodeURIComponent(code));
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, name, value]) => [name, decoded(value)]);
    return [{ command, message: decoded(message), ...Object.fromEntries(pairs) }];
  });
}
