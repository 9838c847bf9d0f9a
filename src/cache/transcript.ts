// What passed between an agent and the model. All that an agent observes of the repository ends up in a request, so
// an agent that is given the same answers and makes the same requests has seen the same things.
import type { AgentLine, UnitResult } from "../agent/agent.ts";
import type { StoredError } from "../audit/schema.ts";
import {
  counter,
  restoreError,
  restoreReply,
  type StoredReply,
  storeError,
  storeReply,
  textsOf,
  toolsOf,
} from "../audit/stored.ts";
import { sha256 } from "../base/digest.ts";
import { Halt } from "../base/errors.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import { NO_HOOKS } from "../tasks/task.ts";

/** Calls go by their phase and number, decisions by their name and number. */
export interface Transcript {
  calls: Record<string, { request: string } & ({ reply: StoredReply } | { error: StoredError })>;
  decisions: Record<string, number | undefined>;
}

/** It names no file, and every unit of a large change would fall with it whenever a file joins. */
const UNLISTED_FILES = /^and \d+ more(?=\n<\/also_changed>$)/m;

/** The same line, and a transcript that fills as it is used. */
export function transcribe(line: AgentLine): { line: AgentLine; transcript: Transcript } {
  const { model, hooks = NO_HOOKS } = line;
  const transcript: Transcript = { calls: {}, decisions: {} };
  const next = numbering();

  const complete: Model["complete"] = async (asked, signal) => {
    const [call, request] = [next(asked.phase), digestOfRequest(asked)];
    try {
      const reply = await model.complete(asked, signal);
      transcript.calls[call] = { request, reply: storeReply(reply) };
      return reply;
    } catch (error) {
      transcript.calls[call] = { request, error: storeError(error) };
      throw error;
    }
  };
  const decide: typeof hooks.decide = (decision, proposed) => {
    const value = hooks.decide(decision, proposed);
    transcript.decisions[next(decision)] = value;
    return value;
  };
  return { line: { ...line, model: { complete }, hooks: { ...hooks, decide } }, transcript };
}

/** Runs an agent on a transcript's answers. Undefined unless it makes each of the same requests, and no other. */
export async function reenact(
  { calls, decisions }: Transcript,
  work: (line: AgentLine) => Promise<UnitResult>,
): Promise<UnitResult | undefined> {
  const unasked = new Set(Object.keys(calls));
  const parted = new AbortController();
  const next = numbering();

  async function complete(asked: ModelRequest): ReturnType<Model["complete"]> {
    const call = next(asked.phase);
    const recorded = calls[call];
    if (recorded?.request !== digestOfRequest(asked)) parted.abort(new Halt("input", "The agent saw something else."));
    if (!recorded || parted.signal.aborted) throw parted.signal.reason;
    unasked.delete(call);
    if ("error" in recorded) throw restoreError(recorded.error);
    return restoreReply(recorded.reply);
  }

  const hooks = { ...NO_HOOKS, decide: (decision: string) => decisions[next(decision)] };
  const result = await work({ model: { complete }, signal: parted.signal, hooks });
  return parted.signal.aborted || unasked.size > 0 ? undefined : result;
}

function numbering(): (name?: string) => string {
  const count = counter();
  return (name = "main") => `${name} ${count(name)}`;
}

function digestOfRequest(request: ModelRequest): string {
  const shown = request.messages.flatMap((message) => (message.role === "user" ? textsOf(message) : []));
  return sha256(
    JSON.stringify([request.system, toolsOf(request), shown.map((text) => text.replace(UNLISTED_FILES, ""))]),
  );
}
