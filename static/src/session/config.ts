/** What the server writes into a page. */

import type { Site } from "../base/site";
import type { Bug } from "../setup/bugs";
import type { Preset } from "../setup/presets";
import type { Listing } from "../trace/events";

export interface Config {
  /** The path of the home page. Null in a saved HTML file. */
  site: string | null;
  language: string;
  /** What to try at the step limit, for each puzzle. */
  advice: Record<string, string>;
}

export interface LabConfig extends Config {
  puzzle: string;
  /** What a symbol in an imported file may mean. None if the puzzle takes no files. */
  roles: string[];
  presets: [Preset, ...Preset[]];
  listings: Record<string, Listing>;
  bugs: Bug[];
}

export function siteOf({ site, language }: Config): Site {
  return { site: new URL(site ?? "/", location.href), language };
}
