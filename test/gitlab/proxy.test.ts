import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { openApi } from "../../src/hosts/gitlab/api.ts";
import { makeCertificate } from "../fakes/certificate.ts";
import { startGitLab } from "../fakes/gitlab.ts";
import { GITLAB_TOKEN } from "../fakes/gitlab-api.ts";
import { startProxy } from "../fakes/proxy.ts";
import { listen } from "../model/connected.ts";

/** Loopback itself is never proxied, so the instance goes by a name that only the proxy knows. */
function apiThrough(proxy, url, caFile) {
  const apiUrl = `${url.replace("127.0.0.1", "gitlab.test")}/api/v4`;
  return openApi(
    GITLAB_TOKEN,
    { apiUrl, caFile },
    { HTTP_PROXY: proxy, HTTPS_PROXY: proxy },
    AbortSignal.timeout(30_000),
  );
}

test.each([
  ["http", "GET http://gitlab.test:"],
  ["https", "CONNECT gitlab.test:"],
])("the API is reached over %s through a proxy with a password", async (scheme, asked) => {
  const { file, tls } = scheme === "https" ? makeCertificate() : {};
  const [gitlab, proxy] = await Promise.all([startGitLab({ tls }), startProxy()]);
  expect(await apiThrough(proxy.url, gitlab.url, file).call("GET", "user")).toHaveProperty("id");
  expect(proxy.seen).toEqual([expect.stringContaining(asked)]);
});

test("a proxy that hangs up on a tunnel is asked once", async () => {
  let asked = 0;
  const server = createServer(async (socket) => {
    asked++;
    await once(socket, "data");
    socket.end();
  });
  const api = apiThrough(`http://${await listen(server)}`, "https://127.0.0.1");
  await expect(api.call("POST", "notes", {})).rejects.toThrow("the proxy closed the connection");
  expect(asked).toBe(1);
});
