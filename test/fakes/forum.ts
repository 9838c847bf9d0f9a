const LIMIT = 65_536;

/** The comments of one request, in memory. Like GitHub, it refuses a body beyond its limit. */
export function memoryForum(head) {
  const [comments, threads] = [[], []];
  function ours(body) {
    if (Buffer.byteLength(body) > LIMIT) throw new Error("Body is too long");
    return { id: "ours", author: { name: "bot", bot: true }, ours: true, body };
  }
  const service = {
    read: async () => ({ head: head(), comments, threads }),
    mayDismiss: async () => true,
    saveSummary: async (body, existing) => (existing ? Object.assign(existing, ours(body)) : comments.push(ours(body))),
    async start(started) {
      threads.push(...started.map(({ body }) => ({ resolved: false, comments: [ours(body)] })));
      return [];
    },
    revise: async (thread, body, resolved) => Object.assign(thread, { resolved, comments: [ours(body)] }),
    format: { limit: LIMIT, link: () => "http://host.invalid/", suggestionFence: () => "suggestion" },
  };
  return { service, comments, threads };
}
