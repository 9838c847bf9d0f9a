// Loaded into the tests and into every product process they start: a connection beyond loopback fails before it opens.
import { Socket } from "node:net";

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [target, second] = args.flat();
  const host = typeof target === "object" ? target.host : second;
  if (typeof host === "string" && !LOOPBACK.test(host)) throw new Error(`A test tried to reach ${host}`);
  return connect.apply(this, args);
};
