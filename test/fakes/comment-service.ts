const LIMIT = 65_536;

/** The comments of one request, in memory. Like GitHub, it refuses a body beyond its limit. */
export function memoryComments(head) {
  const [comments, threads] = [[], []];
  function ours(body) {
    if (Buffer.byteLength(body) > LIMIT) throw new Error("Body is too long");
    return { id: "ours", author: { name: "bot", bot: true }, ours: true, body };
  }
  const service = {
    read: async () => ({ head: head(), comments, threads }),
    hasWriteAccess: async () => true,
    saveComment: async (body, existing) => (existing ? Object.assign(existing, ours(body)) : comments.push(ours(body))),
    async createThreads(started) {
      threads.push(...started.map(({ body }) => ({ resolved: false, comments: [ours(body)] })));
      return [];
    },
    updateThread: async (thread, body, resolved) => Object.assign(thread, { resolved, comments: [ours(body)] }),
    format: { limit: LIMIT, link: () => "http://host.invalid/", suggestionFence: () => "suggestion" },
  };
  return { service, comments, threads };
}
