/** The plot's dialog: the calls and the range, the two charts, and the same numbers as a table. */

import { find, findAll, make, onEach, setHidden, setText } from "../../../base/dom";
import { RefusalError } from "../../../base/errors";
import { grouped, t } from "../../../base/i18n";
import { chartOf, gapWord, type Measure } from "./chart";
import { SIDE_NAMES } from "./config";
import { type Point, readPlan } from "./growth";
import type { ProgramsPage } from "./page";
import { proposedPlan } from "./proposal";
import { loadingText } from "./view";

const MEASURES: Measure[] = ["calls", "depth"];

export class GrowthView {
  private readonly dialog = find<HTMLDialogElement>("#growth");
  private readonly charts = findAll<SVGElement>(".chart", this.dialog);
  private readonly submit = find("[data-plots]", this.dialog);
  private readonly progress = find<HTMLProgressElement>("progress", this.dialog);
  private errorText = "";
  private drawn = "";

  constructor(private readonly page: ProgramsPage) {
    const { dialog } = this;
    onEach("[data-opens-plot]", "click", () => void this.open());
    find(".plan", dialog).addEventListener("submit", (event) => {
      event.preventDefault();
      this.plot();
    });
    // Enter in a field plots again, and only the button itself stops.
    this.submit.addEventListener("click", (event) => {
      const isPressed = event.detail > 0 || document.activeElement === this.submit;
      if (page.growth.present === null || !isPressed) return;
      event.preventDefault();
      page.growth.stop();
    });
    dialog.addEventListener("close", () => page.growth.stop());
    this.field("log").addEventListener("change", page.changed);
    const resized = new ResizeObserver(page.changed);
    for (const chart of this.charts) resized.observe(chart.parentElement ?? chart);
  }

  draw(): void {
    const { dialog, progress, page } = this;
    if (!dialog.open) return;
    const { points, present } = page.growth;
    setText(this.submit, present === null ? t("Plot") : t("Stop"));
    setHidden(progress, present === null);
    progress.value = (present ?? 0) / Math.max(points.length, 1);
    const status = find(".plot-status", dialog);
    setText(status, this.errorText || this.statusText());
    status.classList.toggle("refused", this.errorText !== "");
    const isLog = this.field("log").checked;
    const rooms = this.charts.map((chart) => {
      const { width, height } = chart.getBoundingClientRect();
      return { width, height, em: Number.parseFloat(getComputedStyle(chart).fontSize) };
    });
    const drawn = JSON.stringify([points, isLog, rooms, present]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    for (const [index, measure] of MEASURES.entries()) {
      const room = rooms[index];
      const shapes = room && points.length ? chartOf(points, measure, isLog, room) : [];
      this.charts[index]?.replaceChildren(...shapes);
    }
    find("tbody", dialog).replaceChildren(...points.map(rowOf));
    const notes = gapNotes(points, present === null && !page.growth.wasStopped);
    find(".gaps", dialog).replaceChildren(...notes.map((note) => make("li", "", note)));
  }

  private field(name: string): HTMLInputElement {
    return find(`[name="${name}"]`, this.dialog);
  }

  /** The call is proposed from the runs, so the programs are run first if they have not been. */
  private async open(): Promise<void> {
    const { page, dialog } = this;
    page.player.pause();
    if (!page.pairing) await page.run();
    if (!page.pairing || dialog.open) return;
    const { calls, from, to } = page.plan ?? proposedPlan(page.pairing.runs);
    for (const [name, value] of Object.entries({ a: calls[0], b: calls[1], from, to }))
      this.field(name).value = String(value);
    this.errorText = "";
    dialog.showModal();
    if (page.growth.points.length === 0) this.plot();
    page.changed();
  }

  private plot(): void {
    const { page } = this;
    const text = (name: string) => this.field(name).value;
    this.errorText = "";
    try {
      const plan = readPlan([text("a"), text("b")], text("from"), text("to"));
      page.setPlan(plan);
      void page.growth.measure(page.drafts, plan);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.errorText = error.message;
    }
    page.changed();
  }

  private statusText(): string {
    const { growth, jobs } = this.page;
    const { points, present, wasStopped } = growth;
    if (wasStopped) return t("Stopped. The points so far are kept.");
    if (present === null) return points.length ? t("Finished") : "";
    if (jobs.share !== null) return loadingText(jobs.share);
    return t("Running with n = {n}", { n: grouped(points[present]?.n ?? 0) });
  }
}

function rowOf({ n, counts }: Point): HTMLElement {
  const heading = make("th", "", grouped(n));
  heading.setAttribute("scope", "row");
  const cells = MEASURES.flatMap((measure) =>
    counts.map((count) =>
      count?.status === "done"
        ? make("td", "", grouped(count[measure]))
        : make("td", "aside", count ? gapWord(count.status) : t("not run")),
    ),
  );
  return make("tr", "", heading, ...cells);
}

/** For each program, the first point that was cut off and the first that failed, with the reasons. */
function gapNotes(points: Point[], isFinished: boolean): string[] {
  return SIDE_NAMES.flatMap((name, side) => {
    const notes = ["cut-off", "failed"].flatMap((status) => {
      const first = points.find(({ counts }) => counts[side]?.status === status);
      if (!first) return [];
      const facts = { name, n: grouped(first.n), reason: first.counts[side]?.reason ?? "" };
      return status === "failed"
        ? t("✕ {name} first failed at n = {n}. {reason}", facts)
        : t("↑ {name} was first cut off at n = {n}. {reason}", facts);
    });
    const skipped = isFinished && points.find(({ counts }) => !counts[side]);
    if (skipped)
      notes.push(t("{name} was not run from n = {n} on.", { name, n: grouped(skipped.n) }));
    return notes;
  });
}
