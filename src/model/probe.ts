// The test conversation of `ocr llm test`.
import { isObject, parseJson } from "../base/json.ts";
import { PARSER_HINT } from "./adapters/adapter.ts";
import { CALL_MARKUP } from "./compat/repair.ts";
import { type Message, type Model, ModelError, type Reply, type ToolSpec, type Usage } from "./model.ts";
import { addUsage } from "./tokens.ts";

/** Leaves a thinking model room to think, and fits a small context. */
const OUTPUT_TOKENS = 2_000;
/** As in a review, since one bad sample is no fault of the settings. */
const MAX_SAMPLES = 3;
const SYSTEM = "This is a connection test. Use the tools as asked, and write nothing else.";
const TASK = "Call file_read on README.md. Then call note, with one note that quotes all of the file.";
/** Parsers that manage a plain argument often fail on a list, on quotes or on a line break, as findings have them. */
const FILE = '1 | The connection works.\n2 | if (a < b) { print("yes\\n"); }';

const TEXT = { type: "string" };
const object = (properties: object): ToolSpec["parameters"] => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
const TOOLS: ToolSpec[] = [
  { name: "file_read", description: "Read a file of the repository.", parameters: object({ file_path: TEXT }) },
  {
    name: "note",
    description: "Take notes.",
    parameters: object({ notes: { type: "array", items: object({ quote: TEXT }) } }),
  },
];

export interface Probe {
  /** Unset unless the provider reported it for both calls. */
  usage?: Usage;
  elapsedMs: number;
}

/** Checks what a review needs: the model calls a tool, accepts its own turn in the history, and answers. */
export async function probe(model: Model, signal: AbortSignal, maxOutputTokens = OUTPUT_TOKENS): Promise<Probe> {
  const started = performance.now();

  async function ask(messages: Message[], samples = MAX_SAMPLES): Promise<Reply> {
    try {
      const reply = await model.complete({ tools: TOOLS, system: SYSTEM, messages, maxOutputTokens }, signal);
      const fault = faultIn(reply, messages.length === 1);
      if (fault) throw new ModelError("empty", fault, { cost: reply.usage ?? "unknown" });
      return reply;
    } catch (error) {
      if (!(error instanceof ModelError) || error.kind !== "empty") throw error;
      if (samples > 1) return ask(messages, samples - 1);
      throw new ModelError("fatal", error.message, error.facts);
    }
  }

  const task: Message = { role: "user", text: TASK };
  const first = await ask([task]);
  const results = first.message.calls.map(({ id }) => ({ callId: id, text: FILE }));
  const second = await ask([task, first.message, { role: "user", results }]);
  return {
    usage: first.usage && second.usage && addUsage(first.usage, second.usage),
    elapsedMs: Math.round(performance.now() - started),
  };
}

function faultIn({ message: { text, calls }, truncated }: Reply, mustCall: boolean): string | undefined {
  if (truncated) return "The model reached its output limit. Raise max-output-tokens, or have it think less.";
  if (calls.some((call) => !isObject(parseJson(call.arguments)))) {
    return `The arguments of the model's tool call are not valid JSON. ${PARSER_HINT}`;
  }
  if (calls.length > 0) return undefined;
  if (CALL_MARKUP.test(text) || /"name":\s*"(file_read|note)"/.test(text)) {
    return `The server did not parse the model's tool call, and left it in the text. ${PARSER_HINT}`;
  }
  if (!mustCall) return undefined;
  return (
    "The model answered without calling the tool it was offered, and a review needs tool calls. " +
    "Choose a model that can make them, or turn on the server's tool calling."
  );
}
