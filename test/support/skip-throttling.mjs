// Loaded into the tests and into every product process they start. Octokit leaves one to three seconds between writes,
// and more before a retry. Its scheduler, Bottleneck, still orders the requests here, but does not wait. All other timers
// keep real time, so that no time limit comes early.
globalThis.setTimeout = new Proxy(setTimeout, {
  apply(original, self, [callback, delay, ...args]) {
    const throttled = delay > 0 && new Error().stack.includes("Bottleneck._run");
    return original.call(self, callback, throttled ? 0 : delay, ...args);
  },
});
