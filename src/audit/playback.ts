// Replays tasks from a log's answers and decisions, with no budget, retry or clock, and notes each request that
// differs.

import { Halt } from "../base/errors.ts";
import type { ModelRequest } from "../model/model.ts";
import { runWithFallback } from "../tasks/fallback.ts";
import type { Playback } from "../tasks/recorder.ts";
import { playBack } from "../tasks/recorder.ts";
import { restoreHalt, textsOf, toolsOf } from "../tasks/stored.ts";
import type { Connection, RunTasks, Task, TaskResult } from "../tasks/task.ts";
import type { OpenWindow } from "../tasks/window.ts";
import { textDifference } from "./differences.ts";
import type { Log, UnitLog } from "./read-log.ts";
import { callOf } from "./read-log.ts";
import type { EntryOf } from "./schema.ts";

export interface LogPlayer {
  run: RunTasks;
  /** Each prompt that differs, once, and the first other difference in each task. */
  differences(): string[];
}

export function playLog(log: Log, models: readonly string[], openWindow: OpenWindow): LogPlayer {
  const differences = new Map<string, string>();
  const note = (subject: string, sentence: string): void => {
    if (!differences.has(subject)) differences.set(subject, sentence);
  };

  function compare(request: ModelRequest, recorded: EntryOf<"llm_request">): void {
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

  function connectionTo(unit: UnitLog): Connection {
    const answer: Playback["answer"] = (key, request) => {
      const call = callOf(unit, key);
      if (call) compare(request, call.request);
      if (call?.response) return { reply: call.response };
      const failure = call?.errors.find(({ final }) => final);
      if (failure) return { error: failure.error };
      if (!unit.end) throw cutOff();
      note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${key.phase} call ${key.call}.`);
      throw unanswered();
    };
    return { ...playBack({ answer, decisions: unit.decisions }), signal: new AbortController().signal };
  }

  async function play<Output extends object, Hints>(task: Task<Output, Hints>): Promise<TaskResult<Output>> {
    const recorded = log.units.get(task.id);
    if (!recorded && !log.end) return { warnings: [], halt: cutOff() };
    if (!recorded) {
      note(`unit ${task.id}`, `The recording has no unit ${task.id}.`);
      return { warnings: [], halt: unanswered() };
    }
    const { end, calls } = recorded;
    // Use the recorded result if the task made no call, or was interrupted, since that timing cannot be reproduced.
    if (end && (calls.length === 0 || end.interrupted)) {
      const { warnings, cached, model, ...output } = end.result;
      return { output: output as object as Output, warnings, cached, model, halt: end.halt && restoreHalt(end.halt) };
    }
    if (calls.length === 0) return { warnings: [], halt: cutOff() };
    const result = await runWithFallback(models, task, connectionTo(recorded), openWindow);
    return end ? result : { ...result, halt: cutOff() };
  }

  return {
    async run(tasks) {
      const results = [];
      for (const task of tasks) results.push(await play(task));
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
