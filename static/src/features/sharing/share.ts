/** The Share dialog: a link, a snippet to embed, and the exports. */

import { copyFrom, find, onEach, setHidden, setText } from "../../base/dom";
import { RefusalError, readNumber } from "../../base/errors";
import { joinSentences, t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import type { Viewer } from "../../session/viewer";
import { writeLink } from "../../setup/link";
import { draftOfListing } from "../../trace/draft";
import { LAST_STEP } from "../../trace/events";
import { codeLink } from "../playground/link";
import { hostScopeOf } from "./host-scope";
import { saveGif, savePng } from "./pictures";
import { givesAway, saveHtml } from "./trace";
import { saveSvg } from "./tree-picture";

const USUAL_GIF_STEPS = 200;

export class ShareDialog {
  private readonly dialog = find<HTMLDialogElement>("#share");
  private readonly first = find<HTMLInputElement>('[name="first"]', this.dialog);
  private readonly last = find<HTMLInputElement>('[name="last"]', this.dialog);
  private readonly error = find(".share-error", this.dialog);
  /** A saved page has no link, and so no such choice. */
  private readonly predicts = this.dialog.querySelector<HTMLInputElement>("#share-predicts");

  /** `site` is the site's address; a saved page has none, and so offers only pictures. */
  constructor(
    private readonly viewer: Viewer,
    private readonly site: URL | null,
  ) {
    onEach("[data-copies]", "click", ({ dataset }) => this.copy(dataset.copies ?? ""));
    onEach("[data-export]", "click", ({ dataset }) => this.export(dataset.export ?? ""));
    this.predicts?.addEventListener("change", () => {
      if (site) this.showLinks(site);
      this.copy("link");
      this.predicts?.focus();
    });
  }

  /** Opens at the link, which it copies, or else at the exports. */
  open(isForLink: boolean): void {
    const { player, terms } = this.viewer;
    player.pause();
    const { step, atEnd, log } = player.cursor;
    // The GIF begins at this moment, or at the run's end leads up to it.
    const ahead = Math.min(step + USUAL_GIF_STEPS, log.ending ? log.length : LAST_STEP);
    this.first.value = String(atEnd || terms.hidesAhead ? 0 : step);
    this.last.value = String(terms.hidesAhead ? step : ahead);
    if (this.predicts) this.predicts.checked = terms.hidesAhead || terms.locked;
    setText(this.error, "");
    if (this.site) this.showLinks(this.site);
    this.dialog.classList.toggle("exports-only", !isForLink);
    this.dialog.showModal();
    if (isForLink) this.copy("link");
  }

  private showLinks(site: URL): void {
    const { display } = this.viewer;
    const puzzle = puzzleOf(display);
    const { setup, step } = this.viewer.linkTarget();
    const lang = new URLSearchParams(location.search).get("lang") ?? "";
    const predict = !puzzle && this.predicts?.checked ? "1" : "";
    setHidden(find(".link-predicts", this.dialog), Boolean(puzzle));
    const address = (embed: string) => {
      const { ownAddress } = this.viewer;
      if (ownAddress) {
        for (const [name, value] of Object.entries({ embed, predict })) {
          if (value) ownAddress.searchParams.set(name, value);
          else ownAddress.searchParams.delete(name);
        }
        // The questions begin at the run's start.
        if (predict) ownAddress.searchParams.delete("step");
        return ownAddress.href;
      }
      const given = Object.entries({ lang, embed, predict }).filter(([, value]) => value);
      const page = new URL(`${display.name}?${new URLSearchParams(given)}`, site);
      if (!puzzle) {
        const { draft, player } = this.viewer;
        return codeLink(page, draft ?? draftOfListing(player.cursor.listing, setup.options.input));
      }
      return new URL(writeLink(page, setup, step, puzzle.symbols, this.viewer.view), site).href;
    };
    const frame = `<iframe src="${address("1").replaceAll("&", "&amp;")}" title="${t("Recursion Lab")}" width="100%" height="600" allowfullscreen></iframe>`;
    find<HTMLInputElement>("#share-link").value = address("");
    find<HTMLInputElement>("#share-snippet").value = frame;

    this.sayWhatIsLeftOut();

    const hostScope = hostScopeOf(site.hostname);
    const warning = find(".host-scope", this.dialog);
    setHidden(warning, hostScope === "anyone");
    setText(
      warning,
      hostScope === "this-computer"
        ? t(
            "This link opens only on this computer, while the site is running. For anyone else, send the HTML file below.",
          )
        : t(
            "This link opens only on this network, while the site is running. For anyone else, send the HTML file below.",
          ),
    );
  }

  private sayWhatIsLeftOut(): void {
    const { display, marks, setup, state, recorded, ownAddress } = this.viewer;
    const puzzle = puzzleOf(display);
    const isProgram = !puzzle && !ownAddress;
    const isHeatOfGame = state.switches.heat && Boolean(puzzle?.game?.(setup, false));
    setText(
      find('[for="share-link"]'),
      isProgram
        ? t("Link to this program and its input")
        : ownAddress
          ? t("Link to this example and this step")
          : t("Link to this board, these settings and this step"),
    );
    const sentences = [
      isProgram && t("The link opens before the run. To share this step, send the HTML file."),
      isHeatOfGame &&
        (recorded
          ? t("The link's heat map counts the calls of one click, not of the whole game.")
          : t("The HTML file holds the whole game, so its heat map counts every click's calls.")),
      marks.bookmarks.length > 0 &&
        t("The link leaves out your bookmarks; the HTML file has them."),
      marks.lines.size + marks.cells.size > 0 && t("Breakpoints are not shared."),
    ].filter(Boolean);
    const leftOut = find(".left-out", this.dialog);
    setText(leftOut, joinSentences(sentences));
    setHidden(leftOut, sentences.length === 0);
  }

  private copy(name: string): void {
    const field = find<HTMLInputElement>(`#share-${name}`);
    const copied = copyFrom(field);
    for (const other of ["link", "snippet"]) setText(find(`#copied-${other}`), "");
    setText(find(`#copied-${name}`), copied ? t("Copied.") : t("Press Ctrl+C to copy."));
  }

  private export(kind: string): void {
    const { viewer, site } = this;
    try {
      const { hidesAhead, asking } = viewer.terms;
      // A slide says where each frame resumes.
      if ((hidesAhead && kind === "html") || (asking === "line" && kind !== "svg"))
        throw givesAway();
      if (kind === "gif") {
        const first = readNumber(t("From step"), this.first.value, 0, LAST_STEP - 1);
        const last = readNumber(t("To step"), this.last.value, first + 1, LAST_STEP);
        if (hidesAhead && last > viewer.known) throw givesAway();
        void saveGif(viewer, first, last);
      } else if (kind === "png") {
        savePng(viewer);
      } else if (kind === "svg") {
        saveSvg(viewer);
      } else if (site) {
        const lang = document.documentElement.lang;
        void saveHtml(viewer, new URL(`replay/shell?lang=${lang}`, site).href);
      }
      this.dialog.close();
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      setText(this.error, error.message);
    }
  }
}
