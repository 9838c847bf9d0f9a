// Writes the log, as wrappers around the pool's two ports: the work on a unit, and the model.
import type { UnitResult } from "../agent/agent.ts";
import { sha256 } from "../base/digest.ts";
import { type CallKey, type Message, type Model, ModelError } from "../model/model.ts";
import type { Work } from "../tasks/pool.ts";
import type { AgentHooks } from "../tasks/task.ts";
import type { LogFile } from "./log-file.ts";
import { counter, storeError, storeHalt, storeReply, textsOf, toolsOf } from "./stored.ts";

export interface Recorder {
  /** Logs what an agent asks and what comes back to it, after the budget and the retries have had their say. */
  work(work: Work): Work;
  /** Logs the failed attempts, which an agent never sees. */
  attempts(model: Model): Model;
  /** Logs the results that no `work` gave, such as one from the cache, or that of a unit which was never admitted. */
  settle(results: readonly UnitResult[]): void;
}

/** `stop` is the signal that ends git's work. */
export function createRecorder(log: LogFile, stop: AbortSignal): Recorder {
  /** By digest, so that a long run does not keep its texts in memory. */
  const textIds = new Map<string, number>();
  const replyIds = new WeakMap<Message, number>();
  const ended = new Set<string>();
  let lastId = 0;

  function idOf(text: string): number {
    const digest = sha256(text);
    const known = textIds.get(digest);
    if (known) return known;
    textIds.set(digest, ++lastId);
    log.append({ type: "text", id: lastId, text });
    return lastId;
  }

  const idsOf = (message: Message): number[] =>
    message.role === "user" ? textsOf(message).map(idOf) : [replyIds.get(message) ?? idOf(message.text)];

  function watch(unit: string, model: Model): { model: Model; hooks: AgentHooks } {
    const [nextCall, nextChance] = [counter(), counter()];
    /** The last call that was answered, but for summaries, which run beside the others. */
    let latest: CallKey | undefined;

    const complete: Model["complete"] = async (request, signal) => {
      const { phase = "main", system, messages } = request;
      const key = { unit, phase, call: nextCall(phase) };
      const parts = { system: idOf(system), tools: idOf(toolsOf(request)), messages: messages.map(idsOf) };
      log.append({ type: "llm_request", ...key, ...parts });
      try {
        const reply = await model.complete({ ...request, key }, signal);
        replyIds.set(reply.message, ++lastId);
        log.append({ type: "llm_response", ...key, id: lastId, ...storeReply(reply) });
        if (phase !== "summary") latest = key;
        return reply;
      } catch (error) {
        log.append({ type: "llm_error", ...key, error: storeError(error), final: true });
        throw error;
      }
    };

    const hooks: AgentHooks = {
      decide(decision, value) {
        const chance = nextChance(decision);
        const after = latest && { phase: latest.phase, call: latest.call };
        if (value !== undefined) log.append({ type: "decision", unit, decision, chance, value, after });
        return value;
      },
      ranTools(calls, results) {
        if (!latest) return;
        for (const [index, { callId, text, isError = false }] of results.entries()) {
          textIds.set(sha256(text), ++lastId);
          const call = { call_id: callId, name: calls[index]?.name ?? "" };
          log.append({ type: "tool_call", ...latest, id: lastId, ...call, result: text, failed: isError });
        }
      },
    };
    return { model: { complete }, hooks };
  }

  function end({ unit, halt, ...result }: UnitResult, interrupted?: true): void {
    ended.add(unit.id);
    log.append({ type: "unit_end", unit: unit.id, result, halt: halt && storeHalt(halt), interrupted });
  }

  return {
    work: (work) => async (unit, line) => {
      log.append({ type: "unit_start", unit: unit.id });
      const result = await work(unit, { ...line, ...watch(unit.id, line.model) });
      end(result, stop.aborted || undefined);
      return result;
    },
    attempts: (model) => ({
      complete: (request, signal) =>
        model.complete(request, signal).catch((error) => {
          if (request.key && error instanceof ModelError) {
            log.append({ type: "llm_error", ...request.key, error: storeError(error), final: false });
          }
          throw error;
        }),
    }),
    settle(results) {
      for (const result of results) if (!ended.has(result.unit.id)) end(result);
    },
  };
}
