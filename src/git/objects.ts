import type { Writable } from "node:stream";
import { bytesNeeded, type Content, contentOf } from "./content.ts";
import { type Child, GitError } from "./process.ts";

interface Request {
  name: string;
  resolve(content: Content): void;
  reject(reason: unknown): void;
}

/** With no protocol allowed, a partial clone gives up on a missing object at once. */
const OFFLINE = { GIT_ALLOW_PROTOCOL: "none" };

/** Reads blobs through one `git cat-file --batch`, which starts with the first request and answers in order. */
export function objectReader(
  start: (args: string[], env: NodeJS.ProcessEnv) => Child,
): (name: string) => Promise<Content> {
  const waiting: Request[] = [];
  let child: Child | undefined;
  let env: NodeJS.ProcessEnv = {};

  const serve = async (): Promise<void> => {
    try {
      child = start(["cat-file", "--batch"], env);
      child.stdin.write(waiting.map(({ name }) => `${name}\n`).join(""));
      for await (const content of parseBatchOutput(child.stdout)) waiting.shift()?.resolve(content);
      await child.ended;
      child = undefined;
    } catch (error) {
      child = undefined;
      if (error instanceof GitError) {
        // Git dies on an object that is corrupt, or that it cannot fetch. The others are still there to read.
        waiting.shift()?.resolve("missing");
        env = OFFLINE;
      } else {
        for (const request of waiting.splice(0)) request.reject(error);
      }
    }
    if (waiting.length > 0) void serve();
  };

  return (name) =>
    new Promise((resolve, reject) => {
      waiting.push({ name, resolve, reject });
      if (child) writeSoon(child.stdin, `${name}\n`);
      else void serve();
    });
}

/** Requests that are made together go out in one write. */
function writeSoon(input: Writable, text: string): void {
  input.cork();
  input.write(text);
  process.nextTick(() => input.uncork());
}

/** An answer is the line `NAME missing`, or the line `NAME TYPE SIZE`, that many bytes and a line feed. */
async function* parseBatchOutput(output: AsyncIterable<Buffer>): AsyncGenerator<Content> {
  let header = "";
  let body: { size: number; kept: Buffer; seen: number } | undefined;

  for await (let chunk of output) {
    while (chunk.length > 0) {
      if (body) {
        const part = chunk.subarray(0, body.size + 1 - body.seen);
        if (body.seen < body.kept.length) part.copy(body.kept, body.seen);
        body.seen += part.length;
        chunk = chunk.subarray(part.length);
        if (body.seen > body.size) {
          yield contentOf(body.kept, body.size);
          body = undefined;
        }
        continue;
      }
      const end = chunk.indexOf("\n");
      header += chunk.toString("latin1", 0, end < 0 ? chunk.length : end);
      if (end < 0) break;
      chunk = chunk.subarray(end + 1);
      const size = Number(header.split(" ")[2]);
      header = "";
      if (Number.isNaN(size)) yield "missing";
      else body = { size, kept: Buffer.allocUnsafe(bytesNeeded(size)), seen: 0 };
    }
  }
}
