/** Show to a class has the class's page run its program. No link may do that, so the tab says it. */

import { storage } from "../../base/dom";

const keyOf = (code: string): string => `class-runs.${code}`;

export function askToRun(code: string): void {
  storage("sessionStorage")?.setItem(keyOf(code), "1");
}

/** Returns whether the teacher asked for a run. A request counts once. */
export function takeRunRequest(code: string): boolean {
  const kept = storage("sessionStorage");
  const isAsked = kept?.getItem(keyOf(code)) === "1";
  kept?.removeItem(keyOf(code));
  return isAsked;
}
