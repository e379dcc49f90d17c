import type { Preset } from "../lab/presets";
import type { Listing } from "../trace/events";

/** What the server writes into the lab page. */
export interface Config {
  puzzle: string;
  language: string;
  socketPath: string;
  advice: string;
  presets: [Preset, ...Preset[]];
  listings: Record<string, Listing>;
}
