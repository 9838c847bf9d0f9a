import { UsageError } from "../errors.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Args } from "./args.ts";
import { resolveEndpoint } from "./endpoint.ts";
import type { Environment } from "./setting.ts";

/** Where a host withholds secrets, any part of the endpoint may be missing, and that is nobody's mistake. */
export function endpointWithToken(args: Args, env: Environment): Endpoint | undefined {
  try {
    const endpoint = resolveEndpoint(args, { env });
    return endpoint?.token ? endpoint : undefined;
  } catch (error) {
    if (error instanceof UsageError && !args.llmToken) return undefined;
    throw error;
  }
}
