import type { AwsLogin, LogIn, LoginPorts } from "./login.ts";

export const logIn: LogIn<AwsLogin> = async ({ keys, roleArn, sessionName, region }, ports) => {
  if (keys) return { keys };
  const { fromNodeProviderChain, fromWebToken } = await import("@aws-sdk/credential-providers");
  const clientConfig = { region, maxAttempts: 1, requestHandler: requestHandler(ports) };
  const provide = roleArn
    ? fromWebToken({ roleArn, roleSessionName: sessionName, webIdentityToken: await ports.idToken(), clientConfig })
    : fromNodeProviderChain({ clientConfig });
  const { accessKeyId, secretAccessKey, sessionToken, expiration } = await provide();
  return { keys: { accessKeyId, secretAccessKey, sessionToken }, expiresAt: expiration?.getTime() };
};

interface AwsRequest extends Pick<RequestInit, "method" | "body"> {
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string>;
  headers: Record<string, string>;
}

/** The SDK's own handlers know no proxy. */
function requestHandler({ fetch }: LoginPorts) {
  return {
    async handle({ protocol, hostname, port, path, query, method, headers, body }: AwsRequest) {
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`);
      url.search = String(new URLSearchParams(query));
      const response = await fetch(url, { method, headers, body });
      const bytes = new Uint8Array(await response.arrayBuffer());
      return { response: { statusCode: response.status, headers: Object.fromEntries(response.headers), body: bytes } };
    },
  };
}
