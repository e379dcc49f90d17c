/** Around the two programs: the ready pairs, the verdict on the runs, and the shared controls. */

import { whyCodeCannotRun } from "../../../base/browser-support";
import {
  copyFrom,
  find,
  findAll,
  hook,
  onEach,
  setAttribute,
  setSentence,
  setText,
} from "../../../base/dom";
import { t } from "../../../base/i18n";
import { TransportView } from "../../../panels/transport/view";
import { attachSharedControls } from "../shared-controls";
import { type Both, exampleOf, SIDE_NAMES } from "./config";
import type { ProgramsPage } from "./page";
import type { Pairing } from "./pairing";
import { differenceText, summaryOf } from "./wording";

interface Verdict {
  tone: "plain" | "advice" | "summary" | "error";
  lines: readonly string[];
}

export class ProgramsView {
  private readonly transport = new TransportView();
  private readonly slider = find<HTMLInputElement>("input", hook("timeline"));
  private readonly pairs = find<HTMLSelectElement>("#pair");
  /** Run, Stop or First difference, whichever is due. One button keeps the focus through all three. */
  private readonly action = find("[data-acts]");
  private readonly shown = find<HTMLSelectElement>("#shown");
  private readonly linkField = find<HTMLInputElement>("#link");
  /** Reading a long run for its summary is too slow for every frame. */
  private readonly summaries = new WeakMap<Pairing, Both<string>>();

  constructor(private readonly page: ProgramsPage) {
    const { player } = page;
    attachSharedControls(player);
    this.pairs.addEventListener("change", () => page.choosePair(Number(this.pairs.value)));
    this.action.addEventListener("click", () => {
      if (page.pairing) page.goToDifference();
      else if (page.running) page.stop();
      else void page.run();
    });
    this.shown.addEventListener("change", page.changed);
    onEach(".options", "toggle", () => {
      setText(find(".copied"), "");
      this.linkField.value = page.linkAt(player.cursor.step);
    });
    onEach("[data-copies]", "click", () => {
      this.linkField.value = page.linkAt(player.cursor.step);
      setText(find(".copied"), copyFrom(this.linkField) ? t("Copied") : "");
    });
  }

  draw(): void {
    const { player, pairing, running, config, drafts } = this.page;
    setAttribute(find("main"), "data-shown", this.shown.value);
    this.transport.draw(player);
    this.slider.max = String(player.cursor.log.length);
    this.slider.valueAsNumber = player.cursor.step;
    for (const control of findAll("[data-control]"))
      setAttribute(control, "aria-disabled", !pairing);
    const isDue = !pairing && !this.page.fetching;
    setText(this.action, running ? t("Stop") : isDue ? t("Run") : t("First difference"));
    this.action.classList.toggle("primary", isDue && !running);
    const names = String(drafts.map((draft) => exampleOf(config, draft)?.name));
    const place = config.pairs.findIndex((pair) => String(pair) === names);
    this.pairs.value = place < 0 ? "" : String(place);
    const { tone, lines } = this.verdict();
    setAttribute(find(".verdict"), "data-tone", tone);
    for (const [index, line] of findAll("p", hook("status")).entries())
      setSentence(line, lines[index] ?? "");
  }

  private verdict(): Verdict {
    const { pairing, errorText, player } = this.page;
    if (errorText && player.cursor.step === 0) return { tone: "error", lines: [errorText] };
    if (!pairing) return this.whyNoRuns();
    const { step, atEnd } = player.cursor;
    const { difference } = pairing;
    const first = difference && step >= difference.step ? differenceText(pairing, difference) : "";
    if (atEnd) {
      const summary = this.summaries.get(pairing) ?? summaryOf(pairing);
      this.summaries.set(pairing, summary);
      return { tone: "summary", lines: step === difference?.step ? [first, ...summary] : summary };
    }
    if (step === difference?.step) return { tone: "advice", lines: [first] };
    const start =
      this.copyNote() ?? t("Press Play to watch both programs, or go to their first difference.");
    const text = step === 0 ? start : first ? t("The runs have parted.") : t("The same so far.");
    return { tone: "plain", lines: [text] };
  }

  private whyNoRuns(): Verdict {
    const { sides, running, jobs, fetching } = this.page;
    const plain = (text: string): Verdict => ({ tone: "plain", lines: [text] });
    if (running && jobs.share !== null) return plain(loadingText(jobs.share));
    if (running)
      return plain(t("Running {name}…", { name: SIDE_NAMES[sides.indexOf(running)] ?? "" }));
    if (fetching) return plain(t("Opening the trace"));
    const tooOld = whyCodeCannotRun();
    const lines = SIDE_NAMES.filter((_, side) => sides[side]?.error).map((name) =>
      t("{name} cannot run yet. The reason is under its code.", { name }),
    );
    if (tooOld || lines.length) return { tone: "error", lines: tooOld ? [tooOld] : lines };
    return plain(
      this.copyNote() ?? t("Press Run to compare the two programs. They run in your browser."),
    );
  }

  private copyNote(): string | null {
    const [first, second] = this.page.drafts;
    if (first !== second) return null;
    return t("B is a copy of A. Change it, paste over it, or choose another program above it.");
  }
}

/** In tenths, since a screen reader says each new text. */
export const loadingText = (share: number): string =>
  t("Loading the runtime: {percent}%", { percent: Math.floor(share * 10) * 10 });
