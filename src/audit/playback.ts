// Stands in for the pool: each unit gets its recorded answers and decisions, with no budget, retry or clock.
import type { AgentLine, UnitResult } from "../agent/agent.ts";
import { Halt } from "../base/errors.ts";
import type { ModelRequest, Reply } from "../model/model.ts";
import type { Unit } from "../select/unit.ts";
import type { Work } from "../tasks/pool.ts";
import { textDifference } from "./differences.ts";
import { callOf, type Log, type UnitLog } from "./read-log.ts";
import type { EntryOf } from "./schema.ts";
import { counter, restoreError, restoreHalt, restoreReply, textsOf, toolsOf } from "./stored.ts";

export interface Playback {
  run(units: readonly Unit[], work: Work): Promise<UnitResult[]>;
  /** Where the requests part from the recorded ones: each prompt once, and the first other place in each unit. */
  differences(): string[];
}

export function createPlayback(log: Log): Playback {
  const differences = new Map<string, string>();
  const note = (subject: string, sentence: string): void => {
    if (!differences.has(subject)) differences.set(subject, sentence);
  };

  function check(request: ModelRequest, recorded: EntryOf<"llm_request">): void {
    const { unit, phase, call } = recorded;
    const differs = (ids: readonly number[], texts: readonly string[]): string | undefined =>
      ids.every((id) => log.texts.has(id))
        ? textDifference(ids.map((id) => log.texts.get(id)).join("\n"), texts.join("\n"))
        : undefined;

    const prompt = differs([recorded.system], [request.system]);
    if (prompt) note(`prompt ${recorded.system}`, `Our prompt for the phase ${phase} differs: ${prompt}.`);
    const tools = differs([recorded.tools], [toolsOf(request)]);
    if (tools) note(`tools ${recorded.tools}`, `Our tools for the phase ${phase} differ: ${tools}.`);
    for (const [index, message] of request.messages.entries()) {
      const place = message.role === "user" && differs(recorded.messages[index] ?? [], textsOf(message));
      if (place) note(`unit ${unit}`, `In ${unit}, message ${index + 1} of ${phase} call ${call} differs: ${place}.`);
    }
  }

  function lineFor(unit: UnitLog): AgentLine {
    const [nextCall, nextChance] = [counter(), counter()];

    async function complete(request: ModelRequest): Promise<Reply> {
      const { phase = "main" } = request;
      const call = nextCall(phase);
      const recorded = callOf(unit, { phase, call });
      if (recorded) check(request, recorded.request);
      if (recorded?.response) return restoreReply(recorded.response);
      const failure = recorded?.errors.find(({ final }) => final);
      if (failure) throw restoreError(failure.error);
      if (!unit.end) throw cutOff();
      note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${phase} call ${call}.`);
      throw unanswered();
    }

    return {
      model: { complete },
      signal: new AbortController().signal,
      hooks: {
        decide(decision) {
          const chance = nextChance(decision);
          return unit.decisions.find((each) => each.decision === decision && each.chance === chance)?.value;
        },
        ranTools: () => {},
      },
    };
  }

  async function play(unit: Unit, work: Work): Promise<UnitResult> {
    const recorded = log.units.get(unit.id);
    if (!recorded) {
      note(`unit ${unit.id}`, `The recording has no unit ${unit.id}.`);
      return { unit, drafts: [], warnings: [], halt: unanswered() };
    }
    const { end, calls } = recorded;
    // No answers led to the one kind of result. The other depends on the moment at which git was stopped.
    if (end && (calls.length === 0 || end.interrupted)) {
      return { ...end.result, unit, halt: end.halt && restoreHalt(end.halt) };
    }
    const result = calls.length > 0 ? await work(unit, lineFor(recorded)) : { unit, drafts: [], warnings: [] };
    if (!end) return { ...result, halt: cutOff() };
    // A log of release 1.0 has no file digests, and must replay to the fingerprints that it has.
    if (end.result.drafts.some(({ fileDigest }) => fileDigest)) return result;
    return { ...result, drafts: result.drafts.map(({ fileDigest: _, ...draft }) => draft) };
  }

  return {
    async run(units, work) {
      const results: UnitResult[] = [];
      for (const unit of units) results.push(await play(unit, work));
      return results;
    },
    differences: () => [...differences.values()],
  };
}

function cutOff(): Halt {
  return new Halt("cancelled", "The log ends before this was finished.");
}

function unanswered(): Halt {
  return new Halt("input", "The recording has no answer for this.");
}
