const MAX_DETAIL = 200;

const HINTS: Record<number, string> = {
  401: "OCR_GITLAB_TOKEN is wrong, expired or revoked. Set it to an access token; a job's token cannot comment.",
  403: "Give OCR_GITLAB_TOKEN the api scope and the Developer role in this project.",
  404: "Give OCR_GITLAB_TOKEN the Developer role in the merge request's project.",
  429: "That is its rate limit. Run the job again later, or set comments: summary.",
};

/** An answer that is no success, or with status 0 none at all. The message names the cure. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, text: string) {
    super(status === 0 ? unreachable(text) : `GitLab answered ${status}${detailOf(text)}. ${hintFor(status)}`);
    this.status = status;
  }
}

function unreachable(cause: string): string {
  const hint = /certificate/i.test(cause)
    ? "Set the runner's tls-ca-file, or NODE_EXTRA_CA_CERTS, to the instance's CA."
    : "Check the runner's network, and run the job again.";
  return `GitLab did not answer (${cause}). ${hint}`;
}

function hintFor(status: number): string {
  if (status >= 300 && status < 400) return "Set CI_API_V4_URL to the address that it redirects to.";
  return HINTS[status] ?? "Run the job again.";
}

/** GitLab's own errors are short JSON. Anything else is a proxy's page. */
function detailOf(text: string): string {
  try {
    const { message, error } = JSON.parse(text);
    const detail = message ?? error;
    return ` (${(typeof detail === "string" ? detail : JSON.stringify(detail)).slice(0, MAX_DETAIL)})`;
  } catch {
    return "";
  }
}
