import type { Endpoint } from "../model/endpoint.ts";
import type { Vendor } from "./endpoint-url.ts";
import type { Warn } from "./fields.ts";
import type { Environment } from "./setting.ts";

export interface Surroundings {
  env: Environment;
  /** Unset in CI, where no file in the home folder has a say. */
  home?: string;
  /** Hears of the keys in `config.json` that are ignored. */
  warn?: Warn;
}

/** What one place says about the endpoint. */
export interface EndpointSource extends Partial<Omit<Endpoint, "source" | "proxy">> {
  name: string;
  /** What its URL is called there, for messages. */
  urlSetting: string;
  /** The vendor whose settings these are: its host stands in for a missing URL. */
  vendor?: Vendor;
}
