// GitHub on loopback. Each service is a file of routes and the state that they keep; a request that no route takes
// fails the test.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { artifactService } from "./github-artifacts.ts";
import { codeScanning } from "./github-code-scanning.ts";

export const REPOSITORY = "acme/shop";
export const GITHUB_TOKEN = "fake-github-token";

/**
 * A route is `{ method, path: RegExp, permission?, answer(request, ...groups) }`, and an answer
 * `{ status, body?, headers? }`. Routes with a `permission` belong to the REST API, below the repository's path.
 *
 * Options: `permissions` that the token has; `intercept(request)`, which may answer first or never; and each service's.
 */
export async function startGitHub(options = {}) {
  const { permissions = ["security-events"], intercept } = options;
  const requests = [];
  const unexpected = [];
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const scanning = codeScanning(options);
  const artifacts = artifactService(url, options);

  function answer(request) {
    for (const route of [...scanning.routes, ...artifacts.routes]) {
      const root = route.permission ? `/repos/${REPOSITORY}` : "";
      const match = request.path.startsWith(root) && route.path.exec(request.path.slice(root.length));
      if (!match || route.method !== request.method) continue;
      return (route.permission && refusal(request, route.permission)) || route.answer(request, ...match.slice(1));
    }
    throw new Error("no route");
  }

  function refusal({ headers }, permission) {
    if (headers["x-github-api-version"] !== "2022-11-28") throw new Error("the API version is not pinned");
    if (headers.authorization?.split(" ")[1] !== GITHUB_TOKEN)
      return { status: 401, body: { message: "Bad credentials" } };
    if (permissions.includes(permission)) return undefined;
    return { status: 403, body: { message: "Resource not accessible by integration" } };
  }

  async function receive(incoming) {
    const { pathname: path, searchParams: query } = new URL(incoming.url, url);
    const { method, headers } = incoming;
    const bytes = await buffer(incoming);
    const request = { method, path, query, headers, bytes, json: () => JSON.parse(bytes.toString()) };
    requests.push(request);
    return (await intercept?.(request)) ?? answer(request);
  }

  async function handle(incoming, outgoing) {
    const reply = await receive(incoming).catch(({ message }) => {
      unexpected.push(`${incoming.method} ${incoming.url}: ${message}`);
      return { status: 400, body: { message } };
    });
    outgoing.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    outgoing.end(JSON.stringify(reply.body));
  }

  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
    expect(unexpected).toEqual([]);
  });

  return {
    requests,
    uploads: scanning.uploads,
    artifacts: artifacts.stored,
    env: {
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_API_URL: url,
      // Never contacted. The artifact client takes most other hosts for GitHub Enterprise Server.
      GITHUB_SERVER_URL: "http://github.localhost",
      ...artifacts.env,
    },
  };
}
