// An instance's repositories, served by git itself. Every project is private.
import { spawn } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { createRepo, tempDir } from "../support/repo.ts";

export const JOB_TOKEN = "fake-job-token";
/** Reads every project, as the person does on whose behalf GitLab includes a component. */
export const DEVELOPER = { username: "developer", password: "fake-password" };

export function repositories() {
  const root = tempDir();
  /** The paths of the projects that the job's token may not read. */
  const denied = new Set();

  function create(path, repo = createRepo()) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(repo.dir, join(root, `${path}.git`), "junction");
    repo.git("config", "uploadpack.allowAnySHA1InWant", "true");
    repo.git("config", "uploadpack.allowFilter", "true");
    return repo;
  }

  async function answer({ method, path, query, headers, bytes }) {
    const login = Buffer.from(headers.authorization?.replace(/^Basic /, "") ?? "", "base64").toString();
    const byJob = login === `gitlab-ci-token:${JOB_TOKEN}`;
    if (!byJob && login !== `${DEVELOPER.username}:${DEVELOPER.password}`) {
      return { status: 401, headers: { "www-authenticate": 'Basic realm="GitLab"' } };
    }
    if (byJob && denied.has(path.slice(1, path.indexOf(".git/")))) return { status: 403 };

    const env = {
      ...process.env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REQUEST_METHOD: method,
      PATH_INFO: path,
      QUERY_STRING: query.toString(),
      CONTENT_TYPE: headers["content-type"],
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
      HTTP_GIT_PROTOCOL: headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    backend.stdin.on("error", () => {}).end(bytes);
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const lines = output.subarray(0, end).toString().toLowerCase().split("\r\n");
    const { status = "200", ...fields } = Object.fromEntries(lines.map((line) => line.split(": ")));
    return { status: Number.parseInt(status, 10), headers: fields, body: output.subarray(end + 4) };
  }

  return { create, denied, answer };
}
