// A model that gives the cache something to check: it searches once, reports the longest added line, and keeps it.
import { call, comment, done } from "../fakes/model.ts";
import { answer } from "./script.ts";

const longest = (texts) => texts.toSorted((a, b) => b.length - a.length)[0];

export function curious(request) {
  const { tools, task, round } = request;
  if (tools.length === 0) return answer(request);
  if (tools.includes("verdict")) {
    const verdicts = [...task.matchAll(/<finding id="(F\d+)"/g)].map(([, id]) => ({ id, keep: true, reason: "True." }));
    return { calls: [call("verdict", { verdicts })] };
  }
  const line = longest([...task.matchAll(/^\+\d+\|(.*\w.*)$/gm)].map(([, text]) => text));
  if (!line) return done();
  const name = longest(line.match(/\w+/g));
  if (round === 1) return { calls: [call("code_search", { search_text: name })] };
  return comment({ existing_code: line, content: `\`${name}\` is misused here.` });
}
