import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startViewer } from "../../src/cli/viewer/server.ts";
import { WINDOWS } from "../support/platform.ts";
import { runCli } from "../support/product.ts";
import { tempDir, writeFiles } from "../support/repo.ts";
import { reviewInto } from "./shop.ts";
import { cutOff, startViewing } from "./viewing.ts";

const LOG = readFileSync(new URL("../formats/v1/session.jsonl", import.meta.url), "utf8");
const read = async (url) => (await fetch(url)).text();
const linksIn = (page) => [...page.matchAll(/class="entry recording" href="\/(\w+)"/g)].map(([, key]) => key);
const mainOf = (page) => page.slice(page.indexOf("<main>"));

async function serve(files) {
  const place = tempDir();
  writeFiles(place, files);
  const viewer = await startViewer(place, 0);
  onTestFinished(() => void viewer.server.close());
  return { ...viewer, place };
}

/** The list, and the page of the only recording. */
async function pagesOf(log) {
  const { url } = await serve({ "shop/a.jsonl": log });
  const list = await read(url);
  const response = await fetch(url + linksIn(list)[0]);
  return { list, status: response.status, page: await response.text() };
}

test("it lists the archive as it is now, serves the folder's page, and stops on Ctrl-C", async () => {
  const { log, page } = await reviewInto();
  const { url, archive, child, ended } = await startViewing({});
  expect(await read(url)).toContain("No recordings yet");

  writeFiles(archive, { "shop/1.jsonl": log, "shop/notes.txt": "x" });
  const list = await read(url);
  expect(list).toContain("Failed, incomplete: 3 findings so far");
  expect(linksIn(list)).toHaveLength(1);
  expect(mainOf(await read(url + linksIn(list)[0]))).toBe(mainOf(page));

  child.kill("SIGINT");
  // On Windows, one process cannot send another a Ctrl-C.
  expect((await ended).code).toBe(WINDOWS ? null : 0);
});

test("the newest review comes first, whenever its file was copied", async () => {
  const at = (year) => LOG.replace(/"time":"\d+/, `"time":"${year}`);
  const { url } = await serve({ "a.jsonl": at(2002), "b.jsonl": at(2003), "c.jsonl": at(2001) });
  expect((await read(url)).match(/(?<=datetime=")\d+/g)).toEqual(["2003", "2002", "2001"]);
});

test("given one output folder, it prints the address of its report", async () => {
  const dir = tempDir();
  writeFiles(dir, { "session.jsonl": LOG, "report.html": "" });
  const { url } = await startViewing({}, [join(dir, "report.html")]);
  expect(await read(url)).toContain('class="entry finding high');
});

test("it listens on loopback, answers only to a loopback name, and serves nothing but logs", async () => {
  const { url, server } = await serve({ "shop/a.jsonl": LOG, "shop/notes.txt": "x" });
  const status = (host, path = "/") =>
    new Promise((resolve) =>
      get(url, { path, headers: { host } }, (response) => resolve(response.resume().statusCode)),
    );
  const { address, port } = server.address();

  expect(address).toBe("127.0.0.1");
  for (const host of [`127.0.0.1:${port}`, "LOCALHOST:8080", "[::1]"]) expect(await status(host), host).toBe(200);
  for (const host of [`site.invalid:${port}`, "localhost.invalid", "127.0.0.1.invalid", "a@localhost"]) {
    expect(await status(host), host).toBe(403);
  }
  for (const path of ["/shop/notes.txt", "/shop/a.jsonl", "/../a", "/%"]) {
    expect(await status("localhost", path), path).toBe(404);
  }
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

test("a cut-off log shows what is readable, and no verdict", async () => {
  const { list, page } = await pagesOf(cutOff(LOG));

  expect(list).toContain("Running, or cut off");
  expect(page).toMatch(/a.jsonl is cut off at line 21.*<h1>No verdict: the log is not whole<\/h1>/s);
  expect(page).toContain('class="entry finding high');
});

test("a damaged line is named, and the rest is shown", async () => {
  const { page } = await pagesOf(LOG.replace('{"type":"tool_call"', '{"type":tool_call"'));
  expect(page).toMatch(/a.jsonl is damaged: \d lines? cannot be read, from line \d+.*class="entry finding high/s);
});

test("a log that is cut off after any line opens", async () => {
  const lines = LOG.trimEnd().split("\n");
  const { url } = await serve(
    Object.fromEntries(lines.slice(1).map((_, n) => [`${n}.jsonl`, lines.slice(0, n + 1).join("\n")])),
  );
  const pages = await Promise.all(linksIn(await read(url)).map((key) => read(url + key)));
  expect(pages.filter((page) => page.includes("<h1>No verdict"))).toHaveLength(lines.length - 1);
});

test("a log that Windows saved gives the same page", async () => {
  const [plain, saved] = await Promise.all([LOG, `\ufeff${LOG.replaceAll("\n", "\r\n")}\r\n`].map(pagesOf));
  expect(saved.page).toBe(plain.page);
  expect(saved.list).toContain(/<h1>(.*)<\/h1>/.exec(plain.page)[1]);
});

test.each([
  ["empty", "", "is empty"],
  ["foreign", '{"type":"session_start","cwd":"/"}\n{}\n', "is not a log that this tool wrote"],
  ["newer", LOG.replace('"version":1', '"version":99'), "has version 99"],
  ["UTF-16", Buffer.from(LOG, "utf16le"), "is not UTF-8 text"],
  ["edited", LOG.replace('"concurrency":8', '"concurrency":"8"'), "option concurrency is damaged"],
])("a file that is %s is listed with the cause", async (_, log, cause) => {
  const { list, page, status } = await pagesOf(log);
  expect(status).toBe(422);
  for (const each of [list, page]) expect(each).toContain(cause);
});

test("a mistake in the command is exit 2, with its cure", async () => {
  const { server, place } = await serve({ "off/manifest.json": "{}", "a.txt": "hello", "a.zip": "" });
  const mistakes = [
    [["--port", "0.0.0.0:80"], "--port takes a number"],
    [["--port", String(server.address().port)], "Set --port to another"],
    [["off"], "as record was false"],
    [["a.txt"], "is not a log"],
    [["a.zip"], "Unpack it"],
  ];
  const runs = await Promise.all(mistakes.map(([args]) => runCli(["viewer", ...args], { cwd: place })));
  expect(runs).toMatchObject(mistakes.map(([, hint]) => ({ code: 2, stderr: expect.stringContaining(hint) })));
});
