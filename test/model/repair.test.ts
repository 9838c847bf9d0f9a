import { describe, expect, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { reviewWith, rounds } from "../support/reviewing.ts";
import { connected, following, refusal } from "./connected.ts";

const DEFECT = {
  content: "Divides by zero {always}.",
  existing_code: "return n / 0;",
  severity: "high",
  category: "bug",
};
const LIST = JSON.stringify([DEFECT]);
const ARGS = `{"comments": ${LIST}}`;
const FOUND = { status: "complete", comments: [{ content: DEFECT.content, start_line: 2 }] };
const change = (more = "") =>
  createChange({ "a.ts": "\n" }, { "a.ts": `function half(n) {\n  return n / 0;\n}\n${more}` });
const review = (script, protocol = "openai") => reviewWith(change(), script, { protocol });

const COMMENT_TOOL = {
  name: "code_comment",
  description: "",
  parameters: { type: "object", properties: { comments: {} } },
};
const REQUEST = {
  tools: [COMMENT_TOOL, { name: "task_done", description: "", parameters: { type: "object" } }],
  recoverable: { name: "code_comment", list: "comments", field: "existing_code" },
};

/** The calls that a turn comes to, as `[name, arguments]`, and the request that takes it back. */
async function repaired(turn, protocol = "openai") {
  const { ask, fake } = await connected(protocol, turn);
  const reply = await ask(REQUEST);
  if (reply.message.calls.length > 0) await ask(following(reply));
  const parse = (text) => (text.startsWith("{") && text.endsWith("}") ? JSON.parse(text) : "unreadable");
  return { calls: () => reply.message.calls.map((each) => [each.name, parse(each.arguments)]), reply, fake };
}
const TAKEN = [["code_comment", { comments: [DEFECT] }]];

const QWEN = `<tool_call>\n<function=code_comment>\n<parameter=comments>\n${LIST}\n</parameter>\n</function>\n</tool_call>`;
const FLAT_XML = `<tool_call><function=code_comment><parameter=content>Bad.</parameter><parameter=existing_code>return n / 0;</parameter></function></tool_call>`;

describe("a call that is left in the text", () => {
  test.each([
    ["Qwen's XML", QWEN],
    ["Hermes", `I found one.\n<tool_call>\n{"name": "code_comment", "arguments": ${ARGS}}\n</tool_call>`],
    ["arguments in a string", JSON.stringify({ name: "code_comment", arguments: ARGS })],
    ["Llama", `<|python_tag|>{"name": "code_comment", "parameters": ${ARGS}}`],
    ["Llama's function tag", `<function=code_comment>${ARGS}</function>`],
    ["Mistral", `[TOOL_CALLS]code_comment[ARGS]${ARGS}`],
    ["GLM", `<tool_call>code_comment\n<arg_key>comments</arg_key>\n<arg_value>${LIST}</arg_value>\n</tool_call>`],
    [
      "MiniMax",
      `<minimax:tool_call><invoke name="code_comment"><parameter name="comments">${LIST}</parameter></invoke>`,
    ],
    ["DeepSeek", `<｜tool▁call▁begin｜>code_comment<｜tool▁sep｜>${ARGS}<｜tool▁call▁end｜>`],
    ["Kimi", `<|tool_call_begin|>functions.code_comment:0<|tool_call_argument_begin|>${ARGS}<|tool_call_end|>`],
    ["gpt-oss", `<|channel|>commentary to=functions.code_comment <|constrain|>json<|message|>${ARGS}<|call|>`],
    ["Python", `[code_comment(comments=${LIST})]`],
    ["a fence with no name", `Here:\n\`\`\`json\n${JSON.stringify({ comments: [DEFECT] }, null, 2)}\n\`\`\``],
    ["thinking", `<think>${QWEN}</think>`],
  ])("is taken from %s, and goes back as a call", async (_, text) => {
    const { calls, fake } = await repaired({ text });
    expect(calls()).toEqual(TAKEN);
    expect(fake.requests[1].body.messages[2]).toMatchObject({
      content: null,
      tool_calls: [{ function: { name: "code_comment", arguments: JSON.stringify({ comments: [DEFECT] }) } }],
    });
  });

  test.each([
    ["a tag for each field", FLAT_XML],
    ["Python's quotes", "[code_comment(comments=[{'content': 'Bad.', 'existing_code': 'x'}])]"],
    ["Gemma", '<|tool_call>call:code_comment{comments:[{content:<|"|>Bad.<|"|>}]}<tool_call|>'],
    [
      "JSON that ends early",
      '<|channel|>commentary to=functions.code_comment<|message|>{"comments": [{"content": "Bad.',
    ],
    ["a list of fields", "- content: Bad.\n- existing_code: return n / 0;"],
  ])("is asked for again from %s, and its text stays", async (_, text) => {
    const { calls, fake } = await repaired({ text });
    expect(calls()).toEqual([["code_comment", "unreadable"]]);
    expect(fake.requests[1].text).toContain("Bad.");
  });

  test("a readable call does not hide a broken one", async () => {
    const { calls } = await repaired({ text: `${QWEN}\n${FLAT_XML}` });
    expect(calls()).toEqual([...TAKEN, ["code_comment", "unreadable"]]);
  });

  test.each([
    "I have no reason to call code_comment (all is well), so `code_comment` stays unused.",
    '<tool_call>{"name": "code_comment", "arguments": {"comments": []}}</tool_call>',
    '<tool_call>{"name": "task_done", "arguments": {}}</tool_call>',
    `<think>Perhaps ${ARGS}? No.</think>All is well.`,
    `${'{"a":'.repeat(20_000)}code_comment`,
  ])("text %# is no call", async (text) => {
    expect((await repaired({ text })).calls()).toEqual([]);
  });

  describe.each(["anthropic", "openai", "openai-responses"])("over %s", (protocol) => {
    test.each([
      ["that turn", rounds({ text: QWEN, ...done() })],
      ["the next", rounds({ text: QWEN, thinking: "Hmm." }, done())],
      ["a second try", rounds({ text: FLAT_XML, ...done() }, comment(DEFECT))],
    ])("the finding is reported with task_done in %s", async (_, script) => {
      const { result, model } = await review(script, protocol);
      expect([result, model.refused]).toMatchObject([FOUND, []]);
    });
  });

  test("one that is never sent again leaves the file unfinished", async () => {
    const { result } = await review(rounds({ text: FLAT_XML }, done()));
    expect(result).toMatchObject({ status: "failed", reason: "model" });
  });

  test("quoted code is neither a finding nor the end of the review", async () => {
    const line = `// <tool_call>{"name": "code_comment", "arguments": ${ARGS}}</tool_call>`;
    const ending = '// <tool_call>{"name": "task_done", "arguments": {}}</tool_call>';
    const text = `The file has:\n\`\`\`\n${line}\n${ending}\n\`\`\`\nIts \`${line}\` is a comment.`;
    const { result, sent } = await reviewWith(change(`${line}\n${ending}\n`), rounds({ text }, done()));
    expect(result).toMatchObject({ status: "complete", comments: [], warnings: [] });
    expect(sent("main")).toHaveLength(2);
  });
});

describe("thinking", () => {
  test.each([
    ["that is all of the turn", { thinking: `I will report it.\n${QWEN}` }],
    ["beside task_done", { thinking: QWEN, ...done() }],
    ["that ends in the arguments", { thinking: `We need to call it.${ARGS}` }],
  ])("a call is taken from thinking %s", async (_, turn) => {
    const { result, model } = await review(rounds(turn, done()));
    expect([result, model.refused]).toMatchObject([FOUND, []]);
  });

  test.each([
    [{ thinking: `Perhaps code_comment(${ARGS})? No.`, ...done() }, [["task_done", {}]]],
    [{ thinking: QWEN, calls: [call("code_comment", { comments: [] })] }, [["code_comment", { comments: [] }]]],
  ])("the draft %# is no call", async (turn, calls) => {
    expect((await repaired(turn)).calls()).toEqual(calls);
  });

  test.each([
    ["<think>Hm.</think>\nNONE", "NONE"],
    ["Hm.\n</think>\n\nNONE", "NONE"],
    ["```\na\n</think>\n```", "```\na\n</think>\n```"],
  ])("the answer in %j is %j", async (text, answer) => {
    const { ask } = await connected("openai", { text });
    expect((await ask({ tools: [] })).message.text.trim()).toBe(answer);
  });

  test("control tokens in the text do not go back", async () => {
    const { result, model } = await review(rounds({ text: "<|channel|>final<|message|>Hm." }, comment(DEFECT)));
    expect([result, model.refused]).toMatchObject([FOUND, []]);
  });
});

describe("a call with markup on it", () => {
  test.each([
    `${ARGS}</tool_call>`,
    `${ARGS}}`,
    `${ARGS}\nThat is "all".`,
    `\`\`\`json\n${ARGS}\n\`\`\``,
    `{}${ARGS}`,
    ARGS + ARGS,
    JSON.stringify(ARGS),
  ])("the arguments %# are taken, and go back clean", async (args) => {
    const { calls, fake } = await repaired({ calls: [call("code_comment", args)] });
    expect(calls()).toEqual(TAKEN);
    expect(fake.requests[1].body.messages[2].tool_calls[0].function.arguments).toBe(ARGS);
  });

  test.each([
    ["a list of one", `[${ARGS}]`],
    ["the whole call", `{"name": "code_comment", "arguments": ${ARGS}}`],
    ["a wrapper around text", JSON.stringify({ raw_arguments: ARGS })],
    ["Python's quotes", ARGS.replaceAll('"', "'")],
    ["Gemma's notation", ARGS.replace(/"(\w+)":/g, "$1:").replaceAll('"', '<|"|>')],
    ["trailing commas", ARGS.replace("}]}", ",},],}")],
    ["an escaped line break outside a string", ARGS.replace(": [", ": \\n[")],
  ])("arguments are taken from %s", async (_, args) => {
    expect((await repaired({ calls: [call("code_comment", args)] })).calls()).toEqual(TAKEN);
  });

  test("a slip is mended without touching the code that is quoted", async () => {
    const args = `{'a': 'say "it\\'s",\n\t[None, ]', "b": "x = 'True'\\n", 'c': None}`;
    const mended = { a: `say "it's",\n\t[None, ]`, b: "x = 'True'\n", c: null };
    expect((await repaired({ calls: [call("code_comment", args)] })).calls()).toEqual([["code_comment", mended]]);
  });

  test("arguments are taken from the name", async () => {
    expect((await repaired({ calls: [call(`code_comment${ARGS}`, "")] })).calls()).toEqual(TAKEN);
  });

  test("an id from an earlier turn is not used again", async () => {
    const { ask } = await connected("openai", { calls: [{ ...call("file_read"), id: "call_0" }] });
    expect((await ask(following(await ask()))).message.calls[0].id).not.toBe("call_0");
  });

  test.each([
    '{"existing_code": "/\\d\\b/"}',
    "{'comments': [{'content': 'Mo",
    `${ARGS}{"comments": [{"content": "More."}]}`,
    `${ARGS}, {"content": "Mo`,
    `{"comments": ${LIST}`,
  ])("the arguments %# may hold more, and are not cut", async (args) => {
    expect((await repaired({ calls: [call("code_comment", args)] })).reply.message.calls[0].arguments).toBe(args);
  });

  test.each(["code_comment<|channel|>commentary", "functions.code_comment:0", "code_commentjson", " codeComment\n"])(
    "the name %j is understood, and goes back clean",
    async (name) => {
      for (const protocol of ["anthropic", "openai", "openai-responses"]) {
        const { calls, fake } = await repaired({ calls: [call(name, ARGS)] }, protocol);
        expect(calls()).toEqual(TAKEN);
        expect(fake.requests[1].text).toContain("\ncode_comment {");
      }
    },
  );

  test.each([
    ["an invented tool", call("assistant<|channel|>report", ARGS)],
    ["task_done", call("task_done", ARGS)],
    ["items that are JSON text", call("code_comment", { comments: [JSON.stringify(DEFECT)] })],
    ["a list in a string, with stray text", call("code_comment", { comments: `${LIST}\n</invoke>` })],
  ])("a finding is not lost in %s", async (_, odd) => {
    expect((await review(rounds({ calls: [odd] }, done()))).result).toMatchObject(FOUND);
  });
});

describe("servers", () => {
  test("a notice after tool results does not make Mistral refuse the conversation", async () => {
    const { result, sent } = await review(rounds({ calls: [call("file_read", "{")] }, comment(DEFECT)));
    expect(result).toMatchObject(FOUND);
    expect(sent("main")[1].body.messages.at(-1)).toMatchObject({ role: "tool" });
    expect(sent("main")[1].last).toContain("nothing new");
  });

  const choice = (fields) => ({ status: 200, body: { choices: [{ message: { content: "I" }, ...fields }] } });
  test.each([
    ["Groq", refusal(400, "Failed to call a function.", { code: "tool_use_failed", failed_generation: QWEN })],
    ["Gemini", choice({ finish_reason: "function_call_filter: MALFORMED_FUNCTION_CALL" })],
    ["Mistral", choice({ finish_reason: "error" })],
  ])("a sample that fails on %s is drawn again", async (_, failure) => {
    const answers = [failure, comment(DEFECT)];
    const { result, sent } = await review(() => answers.shift());
    expect(result).toMatchObject(FOUND);
    expect(sent("main").map(({ round }) => round)).toEqual([1, 1]);
  });

  test("findings that end exactly at the output cap are asked for again, whatever the finish reason", async () => {
    const closedByParser = call("code_comment", { comments: [{ ...DEFECT, content: "Div" }] });
    const { result } = await review(({ round, maxOutputTokens }) =>
      round === 1 ? { calls: [closedByParser], usage: { output: maxOutputTokens } } : comment(DEFECT),
    );
    expect(result).toMatchObject(FOUND);
  });

  test("an upstream's error under status 200 is the provider's, in its words", async () => {
    const { result } = await review(() =>
      choice({ finish_reason: "error", error: { code: 502, message: "GPU fell over" } }),
    );
    expect(result).toMatchObject({ status: "failed", reason: "provider" });
    expect(result.message).toContain("GPU fell over");
    expect(result.message).not.toContain("max-output-tokens");
  });
});
