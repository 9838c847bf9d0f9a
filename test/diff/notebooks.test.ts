import { expect, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { linesOf, rangeOf, workspaceOf } from "../git/open.ts";
import { githubToken, noise } from "../secrets/credentials.ts";
import { createChange } from "../support/repo.ts";
import { reviewWith, rounds } from "../support/reviewing.ts";

const PLOT = { data: { "image/png": noise(1_000).repeat(450) }, metadata: {}, output_type: "display_data" };
const printed = (...text) => ({ name: "stdout", output_type: "stream", text });
const cell = (source, outputs = [], cell_type = "code") => ({ cell_type, metadata: {}, outputs, source });
const json = (cells) => ({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
const notebook = (...cells) => `${JSON.stringify(json(cells), null, 1)}\n`;
const minified = (...cells) => JSON.stringify(json(cells));
const lineOf = (file, text) => file.split("\n").findIndex((line) => line.includes(text)) + 1;

const LOAD = 'rows = load("a.csv")';
const MEAN = "mean = sum(rows) / len(rows)";
const SOURCE = [`${LOAD}\n`, MEAN];
const defect = (existing_code, suggestion_code) =>
  comment({ content: "It fails for an empty file.", existing_code, suggestion_code });

const FORMS = {
  "as Jupyter saves it": notebook(cell(SOURCE, [PLOT])),
  "with CRLF and a byte order mark": `\uFEFF${notebook(cell(SOURCE, [PLOT])).replaceAll("\n", "\r\n")}`,
  "with its source as one string": notebook(cell(SOURCE.join(""), [PLOT])),
  "with NaN in an output": notebook(cell(SOURCE, [PLOT, { data: ["nan", "inf"] }]))
    .replace('"nan"', "NaN")
    .replace('"inf"', "-Infinity"),
  minified: minified(cell(SOURCE, [PLOT])),
};

test.each(Object.keys(FORMS))("a notebook %s costs its source, and a finding is on the file's lines", async (form) => {
  const file = FORMS[form];
  const { result, sent } = await reviewWith(createChange({}, { "a.ipynb": file }), () => defect(`${LOAD}\n${MEAN}`));
  const [start_line, end_line] = [lineOf(file, "rows = load"), lineOf(file, MEAN)];
  expect(sent("main")[0].task).toContain(`+${start_line}|${LOAD}\n+${end_line}|${MEAN}\n`);
  expect(result).toMatchObject({ status: "complete", warnings: [], comments: [{ start_line, end_line }] });
  expect(sent("main")[0].inputTokens).toBeLessThan(2_500);
});

test("a finding in a minified notebook holds the code that it is about, and not every cell", async () => {
  const { result } = await reviewWith(createChange({}, { "a.ipynb": minified(cell(SOURCE)) }), () =>
    defect("len(rows)"),
  );
  expect(result.comments).toMatchObject([{ start_line: 1, existing_code: MEAN, excerpt: undefined }]);
});

test("a scan reads the cells too", async () => {
  const file = FORMS["as Jupyter saves it"];
  for (const target of [{ mode: "scan" }, { mode: "scan", commit: "HEAD" }]) {
    const { result, sent } = await reviewWith(createChange({}, { "a.ipynb": file }), () => defect(MEAN), {
      job: { target },
    });
    expect(result).toMatchObject({ status: "complete", comments: [{ start_line: lineOf(file, MEAN) }] });
    expect(sent("main")[0].inputTokens).toBeLessThan(2_500);
  }
});

test("the diff holds the edits to the source, in a commit and on disk", async () => {
  const before = notebook(cell(["a = 1"]), cell(["drop()"], [], "markdown"));
  const after = notebook(cell(["a = 1\n", "b = 2"], [printed("1\n")]), cell(["drop()"]));
  const expected = [
    "= 3 3 # %% [code]",
    "= 8 16 a = 1",
    "- 11 17 # %% [markdown]",
    "+ 16 17 b = 2",
    "+ 16 20 # %% [code]",
    "= 16 25 drop()",
  ];
  expect([lineOf(before, "drop"), lineOf(after, "b = 2"), lineOf(after, "drop")]).toEqual([16, 17, 25]);
  expect(linesOf((await rangeOf(createChange({ "a.ipynb": before }, { "a.ipynb": after }))).changes[0])).toEqual(
    expected,
  );
  const repo = createChange({}, { "a.ipynb": before });
  repo.write({ "a.ipynb": after });
  expect(linesOf((await workspaceOf(repo)).changes[0])).toEqual(expected);
});

test("a deleted notebook shows its source alone", async () => {
  const { changes } = await rangeOf(createChange({ "a.ipynb": notebook(cell([MEAN], [PLOT])) }, { "a.ipynb": null }));
  expect(changes[0].hunks[0].lines.map(({ text }) => text)).toEqual(["# %% [code]", MEAN]);
});

test("a second source key hides nothing", async () => {
  const file = minified(cell(["safe()"])).replace('"source":', '"source":["first()"],"source":');
  const { head } = await rangeOf(createChange({}, { "a.ipynb": file }));
  expect(await head.read("a.ipynb")).toEqual(["# %% [code]\rfirst()\rsafe()"]);
});

test.each([notebook, minified])("new outputs alone need no model, but are searched for credentials", async (save) => {
  const token = githubToken();
  const after = save(cell(SOURCE, [printed(`${token}\n`)]));
  const { result, model } = await reviewWith(
    createChange({ "a.ipynb": save(cell(SOURCE)) }, { "a.ipynb": after }),
    done,
  );
  expect(model.requests).toEqual([]);
  expect(result.files).toMatchObject([
    { outcome: "excluded", reason: "no_content", detail: expect.stringContaining("notebook") },
  ]);
  expect(result.comments).toMatchObject([{ severity: "critical", start_line: lineOf(after, token) }]);
  expect(JSON.stringify(result)).not.toContain(token);
});

test("credentials in cells and outputs are masked and reported", async () => {
  const [key, token] = [noise(32, 7), githubToken()];
  const file = notebook(cell([`api_key = "${key}"\n`, MEAN], [printed(`${token}\n`)]));
  const { result, model } = await reviewWith(createChange({}, { "a.ipynb": file }), done);
  expect(result.comments.map(({ start_line }) => start_line)).toEqual([lineOf(file, token), lineOf(file, key)]);
  const everything = JSON.stringify([result, model.requests]);
  expect([key, token].filter((secret) => everything.includes(secret))).toEqual([]);
});

test.each([
  ["a list", (source) => notebook(cell(source))],
  ["one string", (source) => notebook(cell(source.join("")))],
  ["a minified file", (source) => minified(cell(source))],
])("in %s, each credential is masked and reported, and no code with it", async (_, save) => {
  const secrets = [1, 2, 3, 4, 5].map((seed) => noise(24, seed));
  const lines = [
    `password = "${secrets[0]}"`,
    `%env DB_PASSWORD=${secrets[1]}`,
    `os.environ["API_KEY"] = '${secrets[2]}'`,
    `!export SERVICE_TOKEN=${secrets[3]}`,
    `client_secret = (\n    "${secrets[4]}"\n)`,
  ];
  const source = lines.flatMap((line, index) => ['# A 5" disk\n', `${line}\n`, `step${index}()\n`]);
  const { result, sent } = await reviewWith(createChange({}, { "a.ipynb": save(source) }), done);
  const everything = JSON.stringify([result, sent("main")]);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(sent("main")[0].task.match(/\|step\d\(\)$/gm)).toHaveLength(lines.length);
  expect(result.comments.map(({ rule }) => rule)).toContain("builtin:credentials");
});

test("the tools show and search source, and no output", async () => {
  const log = printed(...Array.from({ length: 20_000 }, (_, n) => `epoch ${n}: load("b.csv")\n`));
  const file = notebook(cell([LOAD], [PLOT]), cell([MEAN], [log]));
  const repo = createChange({ "old.ipynb": file }, { "a.py": "run()\n", "lab/new.ipynb": file });
  const answerTo = async (name, args) => {
    const options = { grouping: "none", exclude: "lab/" };
    const { sent } = await reviewWith(repo, rounds({ calls: [call(name, args)] }, done()), { options });
    return sent("main")[1].last;
  };
  const [load, mean] = [lineOf(file, "rows = load"), lineOf(file, MEAN)];
  const answers = [
    await answerTo("file_read", { file_path: "old.ipynb" }),
    await answerTo("file_read_diff", { path_array: ["lab/new.ipynb"] }),
    await answerTo("code_search", { search_text: 'load("', file_patterns: ["old.ipynb"] }),
  ];
  expect(answers[0]).toContain(`${mean}|${MEAN}`);
  for (const answer of answers) {
    expect(answer).toContain(`${load}|${LOAD}`);
    expect(answer.length).toBeLessThan(400);
  }
  expect(await answerTo("code_search", { search_text: "epoch" })).toContain("No match.");
});

test.each([
  ["the first line", LOAD, 'path = "a\\\\b.csv"\nrows = load(path)', `path = "a\\\\b.csv"\nrows = load(path)\n${MEAN}`],
  ["the last line", MEAN, `if rows:\n\t${MEAN}`, `${LOAD}\nif rows:\n\t${MEAN}`],
  ["both lines", `${LOAD}\n${MEAN}`, "mean = 0", "mean = 0"],
])("a suggestion for %s of a cell leaves a valid notebook", async (_, quote, suggestion, source) => {
  const file = notebook(cell(SOURCE));
  const { result } = await reviewWith(createChange({}, { "a.ipynb": file }), () => defect(quote, suggestion));
  const [{ start_line, end_line, suggestion_code }] = result.comments;
  const applied = file.split("\n").toSpliced(start_line - 1, end_line - start_line + 1, suggestion_code);
  expect(JSON.parse(applied.join("\n")).cells[0].source.join("")).toBe(source);
});

test.each([
  ["is minified", minified(cell(SOURCE)), MEAN],
  ["holds its source as one string", notebook(cell(MEAN)), MEAN],
  ["has the lines in two cells", notebook(cell([LOAD]), cell([MEAN])), `${LOAD}\n# %% [code]\n${MEAN}`],
])("there is no suggestion where the notebook %s", async (_, file, quote) => {
  const { result } = await reviewWith(createChange({}, { "a.ipynb": file }), () => defect(quote, "mean = 0"));
  expect(result.comments).toMatchObject([{ end_line: lineOf(file, MEAN), suggestion_code: undefined }]);
});

test.each([
  ["a merge conflict", notebook(cell(SOURCE)).replace('   "source"', '<<<<<<< HEAD\n   "source"')],
  ["format 3", JSON.stringify({ worksheets: [{ cells: [{ input: [MEAN] }] }] })],
  ["endless nesting", `${"[\n".repeat(20_000)}"${MEAN}"`],
])("a notebook with %s is read as text, with a warning", async (_, file) => {
  const { result, sent } = await reviewWith(createChange({}, { "a.ipynb": file }), done);
  expect(sent("main").some(({ task }) => task.includes(`"${MEAN}"`))).toBe(true);
  expect(result.warnings).toMatchObject([{ file: "a.ipynb", type: "notebook" }]);
});
