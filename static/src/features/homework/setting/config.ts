/** What webapp/homework/setting_pages.py writes into the page. */

import type { Config } from "../../../session/config";
import type { Exercise } from "../../exercises/exercise";
import type { Runtime } from "../../playground/runner";

/** As much of an exercise as a teacher needs to pick it. */
export type Outline = Pick<Exercise, "name" | "title" | "statement" | "kind" | "skeletons">;

export interface SettingConfig extends Config {
  runtime: Runtime;
  nonce: string;
  catalogue: Record<string, string>;
  token: string;
  /** The built-in exercises of each week. */
  weeks: Outline[][];
}
