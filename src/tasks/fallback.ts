// Gives a task to the next model when one is overloaded, is gone or refuses it. The task starts again, because a
// conversation holds turns, such as signed thinking, that only the model that wrote them accepts.
//
// Each step follows from the failures that the task saw, which are recorded. So a replay and a cache hit take the same
// steps, and name the same model.
import { FatalProviderError, Halt, type Warning } from "../base/errors.ts";
import { REFUSAL_HINT } from "../model/adapters/adapter.ts";
import { type Model, ModelError, type ModelErrorKind } from "../model/model.ts";
import { type Connection, runTask, type Task, type TaskResult } from "./task.ts";
import type { OpenWindow } from "./window.ts";

interface Failure {
  model: string;
  halt: Halt;
  /** For people. */
  cause: string;
}

/** In order, each once. */
export function modelsToTry(first: string, fallbacks: readonly string[] = []): string[] {
  return [...new Set([first, ...fallbacks])];
}

/** As `runTask`, with each of `models` in turn. The first is the endpoint's own. */
export async function runWithFallback<Output extends object, Hints>(
  models: readonly string[],
  task: Task<Output, Hints>,
  connection: Connection,
  openWindow: OpenWindow,
  hints: Hints = task.hints,
): Promise<TaskResult<Output>> {
  const failures: Failure[] = [];
  const warnings: Warning[] = [];
  let output: Output | undefined;

  for (let next = nextModel(models, failures); next; next = nextModel(models, failures)) {
    const { model, hasFallback } = next;
    const name = model === models[0] ? undefined : model;
    const asking = { ...connection, model: askFor(name, hasFallback, connection.model) };
    const result = await runTask(task, asking, (hooks) => openWindow(hooks, name), hints);
    if (!result.halt) {
      if (models.length === 1) return result;
      return { ...result, model, warnings: [...takeoverWarnings(model, failures), ...result.warnings] };
    }

    // What a model found before it failed is delivered, unless another finishes the task.
    output = output && result.output && task.join ? task.join(output, result.output) : (result.output ?? output);
    warnings.push(...result.warnings);
    if (!anotherMayHelp(result.halt))
      return { output, warnings, halt: connection.explain?.(result.halt) ?? result.halt };
    failures.push({ model, halt: result.halt, cause: messageWithoutHint(result.halt, name !== undefined) });
  }
  return { output, warnings, halt: haltOf(failures) };
}

/** If all have failed, goes back to the first that had an outage, and waits that out as if there were no fallback. */
function nextModel(
  models: readonly string[],
  failures: readonly Failure[],
): { model: string; hasFallback: boolean } | undefined {
  const model = models[failures.length];
  if (model !== undefined) return { model, hasFallback: failures.length < models.length - 1 };
  const left = failures.slice(0, -1).find(({ halt }) => kindOf(halt) === "transient");
  return left && failures.length === models.length ? { model: left.model, hasFallback: false } : undefined;
}

/** Summary and requote calls are optional, so their failure never causes a fallback. */
function askFor(name: string | undefined, hasFallback: boolean, model: Model): Model {
  return {
    complete(request, signal) {
      const endsTask = request.phase === "main" || request.phase === "verify";
      return model.complete({ ...request, model: name, hasFallback: hasFallback && endsTask }, signal);
    },
  };
}

/** A `FatalProviderError` with no cause is another task's, and has stopped the run. */
function anotherMayHelp(halt: Halt): boolean {
  if (halt instanceof FatalProviderError) return kindOf(halt) === "fatal";
  return halt.reason === "provider" || kindOf(halt) === "refused";
}

function kindOf({ cause }: Halt): ModelErrorKind | undefined {
  return cause instanceof ModelError ? cause.kind : undefined;
}

function messageWithoutHint({ message }: Halt, isFallback: boolean): string {
  const cause = message.replace(REFUSAL_HINT, "").trim();
  return isFallback ? asFallbackAdvice(cause) : cause;
}

/** An error's advice names the option of the first model. */
export function asFallbackAdvice(message: string): string {
  return message.replaceAll("llm-model", "llm-fallback-model");
}

/** They name no file, so that an outage gives one warning and not one for each file. */
function takeoverWarnings(finisher: string, failures: readonly Failure[]): Warning[] {
  return failures
    .filter(({ model }) => model !== finisher)
    .map(({ model, cause }) => ({ type: "fallback", message: `${finisher} took over from ${model}. ${cause}` }));
}

/** The run stops only if no model can ever answer. Otherwise the reason is that of the last one that could. */
function haltOf(failures: readonly Failure[]): Halt | undefined {
  if (failures.length === 1) return failures[0]?.halt;
  const latest = new Map(failures.map(({ model, cause }) => [model, cause]));
  const message = [...latest].map(([model, cause]) => `${model}: ${cause}`).join(" ");
  const usable = failures.findLast(({ halt }) => !(halt instanceof FatalProviderError));
  return usable ? new Halt(usable.halt.reason, message) : new FatalProviderError(message);
}
