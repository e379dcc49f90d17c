/** What the status line and the narration say. */

import type { Advice } from "../puzzles/puzzle";
import type { Trouble } from "../sources/socket";
import type { Cursor } from "../trace/cursor";
import { grouped, t } from "../words";
import type { Lab } from "./lab";

export interface Status {
  tone: "plain" | "advice" | "fault";
  text: string;
  advice?: Advice | null;
  /** Whether the user may close it. */
  closes?: boolean;
}

export class StatusLine {
  private closedFor: Cursor | null = null;

  constructor(
    private readonly lab: Lab,
    private readonly limitAdvice: string,
  ) {}

  read(trouble: Trouble): Status {
    const { lab } = this;
    const { cursor } = lab.player;
    if (trouble || lab.notice) {
      const text = [lab.notice, trouble && troubleText(trouble)].filter(Boolean).join(" ");
      return { tone: "fault", text, closes: lab.notice !== null };
    }
    const stopped = whyStopped(cursor);
    const advice = lab.puzzle.advise?.(lab.scene);
    if (stopped && cursor.log.ending?.status === "step-limit") {
      return { tone: "advice", text: `${stopped} ${this.limitAdvice}`, advice };
    }
    if (stopped) return { tone: "fault", text: stopped };
    if (advice && this.closedFor !== cursor) {
      return { tone: "advice", text: advice.text, advice, closes: true };
    }
    if (lab.player.moving) return { tone: "plain", text: t("Playing") };
    if (cursor.atEnd) return { tone: "plain", text: t("Finished") };
    return { tone: "plain", text: cursor.step > 0 ? t("Paused") : t("Ready") };
  }

  close(): void {
    if (!this.lab.notice) this.closedFor = this.lab.player.cursor;
    this.lab.say(null);
  }
}

export function narration(lab: Lab): string {
  return whyStopped(lab.player.cursor)
    ? t("The run was stopped here. Its steps so far are kept: use Back to look at them.")
    : lab.puzzle.narrate(lab.scene);
}

function troubleText(trouble: NonNullable<Trouble>): string {
  return trouble.kind === "busy"
    ? trouble.message
    : t("The connection to the server is lost. Reconnecting: the run will go on from this step.");
}

function whyStopped({ atEnd, log: { ending }, calls }: Cursor): string | null {
  if (!atEnd || !ending) return null;
  const facts = {
    limit: grouped(ending.limit ?? 0),
    error: ending.error ?? "",
    calls: grouped(calls),
  };
  switch (ending.status) {
    case "done":
      return null;
    case "step-limit":
      return t(
        "Stopped at the limit of {limit} steps, when the calls had grown to {calls}.",
        facts,
      );
    case "depth-limit":
      return t(
        "Stopped: the stack grew past {limit} frames, more than this grid can need. Check that every call comes closer to a base case.",
        facts,
      );
    default:
      return t("The program stopped with an error: {error}", facts);
  }
}
