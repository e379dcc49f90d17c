/** The student builds a board, and the server checks it by running it. */

import { LatestRequest, serverRoute } from "../../base/http";
import { t } from "../../base/i18n";
import type { Site } from "../../base/site";
import type { Action, Activity, Card } from "../../panels/coach/card";
import type { Lab } from "../../session/lab";
import { keyOf } from "../../setup/editor";
import { readGrid } from "../../setup/grid";

const MISSES_BEFORE_EXAMPLE = 2;

export class Task implements Activity {
  isDone = false;
  private readonly request: LatestRequest<{ passed: boolean; text: string }>;
  private checked = "";
  private misses = 0;

  constructor(
    private readonly lab: Lab,
    site: Site,
    private readonly page: {
      text: string;
      done: string;
      task: object | null;
      example: string | null;
    },
  ) {
    this.request = new LatestRequest(serverRoute(site, "teach/check"), lab.changed);
    lab.holds.take(this, { building: true });
    lab.chooseBuildingTool();
  }

  /** A verdict is of one board only. */
  update(): void {
    if (keyOf(this.lab.setup) !== this.checked) this.request.forget();
  }

  card(): Omit<Card, "title"> {
    const { request, page, lab } = this;
    const { reply, error } = request;
    if (reply?.passed) {
      return { tone: "right", lead: t("Done."), text: `${reply.text} ${page.done}`, actions: [] };
    }
    const check: Action = { label: t("Check"), press: () => this.check() };
    const actions = [this.isDone ? check : { ...check, look: "primary" as const }];
    const { example } = page;
    if (example && this.misses >= MISSES_BEFORE_EXAMPLE) {
      const grid = readGrid(example, lab.puzzle.symbols);
      actions.push({
        label: t("Show one way"),
        press: () => lab.edit((setup) => ({ ...setup, grid })),
      });
    }
    if (reply && this.isDone) {
      const lead = t("An earlier board of yours passed, and still counts.");
      return { lead, text: t("This one misses. {reason}", { reason: reply.text }), actions };
    }
    const verdict = error ?? (reply && t("Not yet. {reason}", { reason: reply.text }));
    return verdict
      ? { tone: "wrong", lead: verdict, text: page.text, actions }
      : { text: page.text, actions };
  }

  stop(): void {
    this.request.forget();
    this.lab.holds.release(this);
  }

  private check(): void {
    const { lab } = this;
    this.checked = keyOf(lab.setup);
    this.request.send({ ...lab.request, task: this.page.task }, ({ passed }) => {
      this.isDone ||= passed;
      if (!passed) this.misses++;
    });
  }
}
