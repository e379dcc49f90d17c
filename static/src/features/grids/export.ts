/** The present grid as text, CSV, an array or a picture. */

import { copyFrom, setHidden, setText } from "../../base/dom";
import { downloadAs } from "../../base/download";
import { t } from "../../base/i18n";
import type { Lab } from "../../session/lab";
import { gridText } from "../../setup/grid";
import { LibraryDialog, type Site } from "./dialog";

const ENDINGS: Record<string, string> = { text: "txt", python: "py" };

export class ExportDialog extends LibraryDialog {
  private readonly form = this.part<HTMLSelectElement>("select");
  private readonly text = this.part<HTMLTextAreaElement>("textarea");
  private file: Promise<Blob | null> = Promise.resolve(null);
  /** A second press while the server is slow must not save the file twice. */
  private isDownloadWaiting = false;

  constructor(lab: Lab, site: Site) {
    super("export", lab, site);
    this.form.addEventListener("change", () => this.refresh());
    this.onClick(".copy-text", async () => {
      if (await this.file)
        setText(
          this.part(".copied"),
          copyFrom(this.text) ? t("Copied.") : t("Press Ctrl+C to copy."),
        );
    });
    this.onClick(".download", async () => {
      if (this.isDownloadWaiting) return;
      this.isDownloadWaiting = true;
      const [form, file] = [this.form.value, await this.file];
      this.isDownloadWaiting = false;
      const { rows, cols } = lab.setup.grid;
      if (file) downloadAs(`${lab.puzzle.name}-${rows}x${cols}.${ENDINGS[form] ?? form}`, file);
    });
  }

  override open(): void {
    super.open();
    this.refresh();
  }

  private refresh(): void {
    const { grid } = this.lab.setup;
    const isPicture = this.form.value === "png";
    for (const part of [this.text, this.part(".copy-text")]) setHidden(part, isPicture);
    setHidden(this.part(".preview"), !isPicture);
    setText(this.part(".copied"), "");
    this.text.value = "";
    this.preview(grid);
    this.file = this.ask<{ file: string }>(
      "export",
      [["to", this.form.value]],
      gridText(grid),
    ).then((reply) => {
      if (!reply?.file) return null;
      const bytes = atob(reply.file);
      if (!isPicture) this.text.value = bytes;
      return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
    });
  }
}
