import { WorkloadIdentityAuth } from "openai/auth/workload-identity-auth";
import type { LogIn, OpenAiLogin } from "./login.ts";

/** The SDK does not tell when the token expires, so it is renewed when it is refused. */
export const logIn: LogIn<OpenAiLogin> = async ({ mapping, tokenUrl }, { fetch, idToken }) => {
  const identity = { ...mapping, provider: { tokenType: "jwt", getToken: idToken } } as const;
  const auth = new WorkloadIdentityAuth(identity, (url, init) => fetch(tokenUrl ?? url, init));
  return { token: await auth.getToken() };
};
