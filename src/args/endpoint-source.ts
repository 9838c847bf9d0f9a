import type { Endpoint } from "../model/endpoint.ts";
import type { Vendor } from "./endpoint-url.ts";

/** What one place says about the endpoint. */
export interface EndpointSource extends Partial<Omit<Endpoint, "source" | "proxy">> {
  name: string;
  /** What its URL is called there, for messages. */
  urlSetting: string;
  /** The vendor whose settings these are: its host stands in for a missing URL. */
  vendor?: Vendor;
}
