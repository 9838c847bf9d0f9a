// The test conversation of `ocr llm test`.
import { type Message, type Model, ModelError, type Reply, type ToolSpec, type Usage } from "./model.ts";
import { addUsage } from "./tokens.ts";

/** Leaves a thinking model room to think, and fits a small context. */
const OUTPUT_TOKENS = 2_000;
const SYSTEM = "This is a connection test. Use the tool as asked, and keep your answer to one line.";
const TASK = "Call file_read on README.md, then say what its first line is.";
const FILE = "1 | The connection works.";

const FILE_READ: ToolSpec = {
  name: "file_read",
  description: "Read a file of the repository.",
  parameters: { type: "object", properties: { file_path: { type: "string" } }, required: ["file_path"] },
};

export interface Probe {
  /** Unset unless the provider reported it for both calls. */
  usage?: Usage;
  elapsedMs: number;
}

/** Checks what a review needs: the model calls a tool, accepts its own turn in the history, and answers. */
export async function probe(model: Model, signal: AbortSignal): Promise<Probe> {
  const started = performance.now();
  const ask = (...messages: Message[]): Promise<Reply> =>
    model.complete({ tools: [FILE_READ], system: SYSTEM, messages, maxOutputTokens: OUTPUT_TOKENS }, signal);

  const task: Message = { role: "user", text: TASK };
  const first = await ask(task);
  if (first.message.calls.length === 0) {
    const message =
      "The model answered without calling the tool it was offered, and a review needs tool calls. " +
      "Choose a model that can make them, or turn on the server's tool calling.";
    throw new ModelError("fatal", message, { cost: first.usage ?? "unknown" });
  }

  const results = first.message.calls.map(({ id }) => ({ callId: id, text: FILE }));
  const second = await ask(task, first.message, { role: "user", results });
  return {
    usage: first.usage && second.usage && addUsage(first.usage, second.usage),
    elapsedMs: Math.round(performance.now() - started),
  };
}
