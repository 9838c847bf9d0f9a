// Finds out for `ocr llm test` whether the model's context window is as large as `context-window` says.
// A refused request is free and a cut one costs only the real window, but one that fits is billed in full.
import { randomUUID } from "node:crypto";
import { type Model, ModelError, type ModelRequest } from "./model.ts";
import { MIN_WINDOW } from "./truncation.ts";

/** Each word with its space is one token for every tokenizer in use. */
const WORDS = "the cat and the dog ran off for fun but the old man sat low".split(" ");
const TASK = "Ignore the words below, and answer with the word OK.\n";
const OUTPUT_TOKENS = 200;
/** Leaves room for the server's own framing. A review's prompts are smaller still. */
const FILLED_SHARE = 0.95;
/** A server that counts less than this share of the words has not read them all. */
const READ_SHARE = 0.95;

export type WindowProbe =
  /** The server holds only `tokens`. If it `cuts`, it does so without an error. */
  | { outcome: "smaller"; tokens: number; cuts: boolean }
  /** The window holds at least `tokens`. */
  | { outcome: "holds"; tokens: number }
  | { outcome: "unknown"; why: string };

/** No prompt is longer than `maxPrompt` tokens, which bounds the cost. */
export async function probeWindow(
  model: Model,
  configured: number,
  maxPrompt: number,
  signal: AbortSignal,
): Promise<WindowProbe> {
  /** The input tokens that the server counted, or its error. */
  async function send(words: number, maxOutputTokens: number): Promise<number | undefined | ModelError> {
    try {
      return (await model.complete(requestOf(words, maxOutputTokens), signal)).usage?.input;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      // A thinking model may use up the output, but it has read the prompt.
      return typeof error.facts.cost === "object" ? error.facts.cost.input : error;
    }
  }

  const compared = (tokens: number): WindowProbe =>
    tokens < configured ? { outcome: "smaller", tokens, cuts: false } : { outcome: "holds", tokens };

  // vLLM, OpenRouter and others name their window when asked for more output than it holds.
  const asked = await send(0, configured);
  if (asked instanceof ModelError && asked.facts.contextWindow) return compared(asked.facts.contextWindow);

  const longest = Math.min(configured, maxPrompt);
  for (let size = longest; ; size = Math.floor(size / 2)) {
    const words = Math.floor(size * FILLED_SHARE) - OUTPUT_TOKENS;
    const read = await send(words, OUTPUT_TOKENS);
    if (read instanceof ModelError) {
      if (read.facts.contextWindow) return compared(read.facts.contextWindow);
      if (read.kind === "overflow" && size >= 2 * MIN_WINDOW) continue;
      return { outcome: "unknown", why: read.message };
    }
    const isCounted = read !== undefined && read >= MIN_WINDOW;
    if (isCounted && read < words * READ_SHARE) return { outcome: "smaller", tokens: read, cuts: true };
    if (size < longest) return compared(size);
    if (isCounted) return { outcome: "holds", tokens: size };
    return { outcome: "unknown", why: "The server reports no true token counts, so a cut prompt would leave no sign." };
  }
}

/** A new first line defeats a prompt cache, which some servers leave out of their count. */
function requestOf(words: number, maxOutputTokens: number): ModelRequest {
  const filler = Array.from({ length: words }, (_, index) => WORDS[index % WORDS.length]).join(" ");
  const text = `${randomUUID()}\n${TASK}${filler}`;
  return { tools: [], system: "", messages: [{ role: "user", text }], maxOutputTokens };
}
