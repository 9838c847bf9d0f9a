// Files that are not plain UTF-8: other encodings, and pointers of Git LFS.
import { expect, test } from "vitest";
import { anchorOf } from "../../src/hosts/comments/threads.ts";
import { comment, done } from "../fakes/model.ts";
import { linesOf, rangeOf, workspaceOf } from "../git/open.ts";
import { githubToken } from "../secrets/credentials.ts";
import { createChange } from "../support/repo.ts";
import { reviewWith } from "../support/reviewing.ts";

const utf16le = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const utf16be = (text) => utf16le(text).swap16();
const latin1 = (text) => Buffer.from(text, "latin1");
const defect = (existing_code) => () => comment({ content: "It is wrong.", existing_code, suggestion_code: "fixed()" });

// U+010A has the byte of a line feed in UTF-16.
const BEFORE = "# Größe Ċ\r\n$size = 1\r\n";
const AFTER = `${BEFORE}Remove-Item "表"\r\n`;
const UTF16 = [
  ["LE", utf16le],
  ["BE", utf16be],
];

test.each(UTF16)("UTF-16 %s is compared, read and searched as text", async (_, encode) => {
  const committed = createChange({ "a.ps1": encode(BEFORE) }, { "a.ps1": encode(AFTER), "b.ps1": "Remove-Item b\n" });
  const edited = createChange({}, { "a.ps1": encode(BEFORE) });
  edited.write({ "a.ps1": encode(AFTER), "b.ps1": "Remove-Item b\n" });
  for (const { changes, head } of [await rangeOf(committed), await workspaceOf(edited)]) {
    expect(linesOf(changes[0])).toEqual(["= 1 1 # Größe Ċ", "= 2 2 $size = 1", '+ 3 3 Remove-Item "表"']);
    expect(await head.read("a.ps1")).toEqual(["# Größe Ċ", "$size = 1", 'Remove-Item "表"']);
    const places = async (query) => (await head.search({ limit: 9, ...query })).map((hit) => `${hit.path}:${hit.line}`);
    expect(await places({ patterns: ["remove-item"], ignoreCase: true })).toEqual(["a.ps1:3", "b.ps1:1"]);
    expect(await places({ patterns: ['"表"$'], regex: true })).toEqual(["a.ps1:3"]);
    expect(await places({ patterns: ["Remove"], paths: ["b.ps1"] })).toEqual(["b.ps1:1"]);
    expect(await places({ patterns: ["Remove"], limit: 1 })).toEqual(["a.ps1:3"]);
  }
});

test.each(UTF16)("UTF-16 %s is reviewed and masked, and gets no suggestion", async (_, encode) => {
  const token = githubToken();
  const repo = createChange({}, { "a.ps1": encode(`${AFTER}$token = "${token}"\r\n`) });
  for (const job of [{}, { target: { mode: "scan" } }]) {
    const { result, model } = await reviewWith(repo, defect("$size = 1"), { job });
    expect(result).toMatchObject({
      status: "complete",
      warnings: [],
      comments: [
        { start_line: 2, suggestion_code: undefined },
        { start_line: 4, severity: "critical" },
      ],
    });
    expect(JSON.stringify([result, model.requests])).not.toContain(token);
  }
});

test("a finding in a UTF-16 file gets no thread, since hosts show no diff of it", async () => {
  const { changes } = await rangeOf(createChange({}, { "a.ps1": utf16le(AFTER), "b.ps1": AFTER }));
  const anchored = ["a.ps1", "b.ps1"].filter((path) => anchorOf({ path, start_line: 2, end_line: 2 }, changes));
  expect(anchored).toEqual(["b.ps1"]);
});

test.each(["\xff\xfe", "\xfe\xff"])("ASCII after a mark of UTF-16 is read and masked as it is", async (mark) => {
  const token = githubToken();
  const repo = createChange({}, { "a.sh": latin1(`${mark}\nrm -rf "$dir"\nTOKEN=${token}\n`) });
  const { result, sent } = await reviewWith(repo, done);
  expect(sent("main")[0].task).toContain('+2|rm -rf "$dir"\n+3|TOKEN=[masked-secret]');
  expect(result).toMatchObject({
    comments: [{ start_line: 3, severity: "critical" }],
    warnings: [{ file: "a.sh", type: "encoding" }],
  });
});

test("UTF-32, whose byte order mark starts like that of UTF-16, is not taken for text", async () => {
  const { result } = await reviewWith(createChange({}, { "a.py": latin1("\xff\xfe\0\0a\0\0\0") }), done);
  expect(result.files).toMatchObject([{ outcome: "unfinished", detail: expect.stringContaining("UTF-8") }]);
});

test.each([
  ["an old Latin-1 comment", latin1("a = 1\n# caf\xe9\n"), latin1("a = 1\n# caf\xe9\nrun()\n"), "2|# caf\uFFFD\n"],
  ["Shift-JIS", "a = 1\n", latin1('a = 1\nname = "\x95\x5c"\nrun()\n'), '+2|name = "\uFFFD"\n'],
  ["half a UTF-16 character", "", utf16le("a = 1\n# \ud83d\nrun()\n"), "+2|# \uFFFD\n"],
])("a file with %s is reviewed, with a warning and no suggestion", async (_, before, after, shown) => {
  const { result, sent } = await reviewWith(createChange({ "a.py": before }, { "a.py": after }), defect("run()"));
  expect(sent("main")[0].task).toContain(shown);
  expect(sent("main")[0].task).toContain('note="Not UTF-8.');
  expect(result).toMatchObject({
    status: "complete",
    comments: [{ start_line: 3, suggestion_code: undefined }],
    warnings: [{ file: "a.py", type: "encoding", message: expect.stringMatching(/^Line 2 .*Save it as UTF-8/) }],
  });
});

test("a replacement character in valid UTF-8 is ordinary text", async () => {
  const repo = createChange({}, { "a.py": 'bad = "\uFFFD\\n"\nrun()\n' });
  const { result, sent } = await reviewWith(repo, defect("run()"));
  expect(sent("main")[0].task).toContain('bad = "\uFFFD\\n"');
  expect(result).toMatchObject({ warnings: [], comments: [{ suggestion_code: "fixed()" }] });
});

test("where a carriage return alone ends a line, a suggestion does not replace the whole file", async () => {
  const { result, sent } = await reviewWith(createChange({}, { "a.py": "a = 1\rrun()\rb = 2" }), defect("run()"));
  expect(sent("main")[0].task).toContain("+1|a = 1\n+1|run()\n+1|b = 2");
  expect(result.comments).toMatchObject([{ start_line: 1, suggestion_code: undefined }]);
});

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"ab".repeat(32)}\nsize 450000\n`;

test.each([
  ["a change", {}],
  ["a scan", { target: { mode: "scan" } }],
])("in %s, an LFS pointer in the place of source is unfinished, and any other is excluded", async (_, job) => {
  const files = { "logo.png": POINTER, "model.safetensors": POINTER, "train.ipynb": POINTER.replaceAll("\n", "\r\n") };
  const { result, model } = await reviewWith(createChange({}, files), done, { job });
  expect(model.requests).toEqual([]);
  expect(result.status).toBe("failed");
  expect(result.files).toMatchObject([
    { outcome: "excluded", reason: "lfs" },
    { outcome: "excluded", reason: "lfs" },
    { outcome: "unfinished", reason: "input", detail: expect.stringContaining("Git LFS") },
  ]);
});

test("code that follows a pointer's lines, or that replaces a pointer, is reviewed", async () => {
  const { changes } = await rangeOf(createChange({ "b.sh": POINTER }, { "a.sh": `${POINTER}run\n`, "b.sh": "run\n" }));
  expect(changes.map(({ unreadable, insertions }) => unreadable ?? insertions)).toEqual([4, 1]);
});
