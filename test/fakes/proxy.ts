import { createServer, request as forward } from "node:http";
import { createConnection } from "node:net";
import { listen } from "../model/connected.ts";

const HOST = "127.0.0.1";

/** Forwards plain requests and tunnels the rest, for the password `p@ss word` only. Every host is loopback to it. */
export async function startProxy() {
  const seen = [];
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("ci:p@ss word")}`;
  };
  const server = createServer((incoming, outgoing) => {
    if (!admits(incoming)) return outgoing.writeHead(407).end();
    const { method, headers } = incoming;
    incoming.pipe(
      forward(incoming.url, { hostname: HOST, method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).on("connect", (incoming, socket) => {
    if (!admits(incoming)) return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    const [, port] = incoming.url.split(":");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(createConnection({ host: HOST, port }).on("error", () => {})).pipe(socket);
  });
  const host = await listen(server);
  return { seen, url: `http://ci:p%40ss%20word@${host}`, wrong: `http://ci:wrong-password@${host}` };
}
