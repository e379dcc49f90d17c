/** How students get in: the address, its QR code, and opening the server to the room. */

import { find, make, onEach, setAttribute, setHidden, setText } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Action, Card } from "../../panels/coach/card";
import type { Viewer } from "../../session/viewer";
import type { ClassHttp } from "./class-http";
import type { ClassError } from "./class-socket";
import type { ErrorNotice } from "./errors";

export interface LanAccess {
  /** Those that a phone may be able to reach, the likeliest first. */
  addresses: string[];
  /** Whether this page may open the server to the room, and close it. */
  can_open: boolean;
}

export class Invitation {
  private readonly dialog = find<HTMLDialogElement>("#invitation");
  private readonly picker = find<HTMLSelectElement>("select", this.dialog);

  constructor(
    private readonly viewer: Viewer,
    private readonly http: ClassHttp,
    private readonly errors: ErrorNotice,
    private lan: LanAccess,
    private isOnShow: boolean,
  ) {
    this.listAddresses();
    this.picker.addEventListener("change", viewer.changed);
    onEach("[data-invites]", "click", () => this.enlarge());
    onEach("[data-opens-lan]", "click", ({ dataset }) => void this.setOpen(dataset.opensLan ?? ""));
  }

  hide(): void {
    if (this.isOnShow) this.viewer.changed();
    this.isOnShow = false;
  }

  draw(): void {
    const address = this.picker.value;
    if (!address) return;
    setAttribute(find("img", this.dialog), "src", this.qrCode(address));
    setText(find(".join-address"), shortened(address));
    setHidden(find(".lan-buttons"), !this.lan.can_open);
  }

  card(): Card | null {
    const address = this.picker.value;
    const picture = address && { src: this.qrCode(address), alt: t("A QR code of the address") };
    if (!this.isOnShow) return null;
    const hide: Action = { label: t("Hide"), look: "quiet", press: () => this.hide() };
    if (picture) {
      const larger: Action = { label: t("Enlarge"), press: () => this.enlarge() };
      return {
        title: t("Scan this, or type the address"),
        lead: shortened(address),
        text: "",
        picture,
        actions: [larger, hide],
      };
    }
    const open: Action = {
      label: t("Open to the room"),
      look: "primary",
      press: () => void this.setOpen("1"),
    };
    const text = this.lan.can_open
      ? t(
          "Opening lets every device on this network use this whole site, unencrypted, until the class ends. It does not share your files, or control of the class.",
        )
      : t("Join this computer to the room's network, then reload the page.");
    return {
      title: t("Before students can join"),
      lead: t("Phones cannot reach this computer yet."),
      text,
      actions: this.lan.can_open ? [open, hide] : [hide],
    };
  }

  private enlarge(): void {
    if (this.picker.value) this.dialog.showModal();
    else this.isOnShow = true;
    this.viewer.changed();
  }

  private qrCode(address: string): string {
    return this.http.address(`qr.svg?${new URLSearchParams({ address })}`);
  }

  private listAddresses(): void {
    const { addresses } = this.lan;
    const option = (value: string) =>
      Object.assign(make("option", "", new URL(value).host), { value });
    this.picker.replaceChildren(...addresses.map(option));
    setHidden(find(".networks"), addresses.length < 2);
  }

  private async setOpen(open: string): Promise<void> {
    try {
      this.lan = await this.http.send<LanAccess>(`lan?open=${open}`);
      this.listAddresses();
      this.errors.clear();
    } catch (error) {
      this.errors.show(error as ClassError);
    }
    this.viewer.changed();
    this.isOnShow = true;
    this.dialog.close();
  }
}

const shortened = (address: string): string => address.replace(/^http:[/][/]/, "");
