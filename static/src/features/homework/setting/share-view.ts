/** The view that hands an assignment to students: through this site, or as a link or a file. */

import {
  copyFrom,
  find,
  findAll,
  hook,
  make,
  setAttribute,
  setHidden,
  setText,
} from "../../../base/dom";
import { downloadAs } from "../../../base/download";
import { RefusalError } from "../../../base/errors";
import { t } from "../../../base/i18n";
import { pageAt, type Site } from "../../../base/site";
import { hostScopeOf } from "../../sharing/host-scope";
import type { TeacherApi } from "../api";
import { assignmentFile, assignmentLink } from "../formats/assignment";
import type { Addresses, StoredAssignment } from "../types";
import { tableAddress } from "./assignment-list";
import type { Kept } from "./kept";
import { reporting } from "./problems";
import { type RosterDialog, rosterDraftOf } from "./roster-dialog";
import { siteRootOf, whoCanOpen } from "./travelling-link";

const COPIED_MS = 2000;

export class ShareView {
  private readonly view = find("#share-view");
  private readonly alert = find(".problem", this.view);
  private readonly networks = find<HTMLSelectElement>("select", this.view);
  private readonly otherSite = find<HTMLInputElement>("[name=site]", this.view);
  private code = "";
  private stored: StoredAssignment | null = null;

  constructor(
    private readonly site: Site,
    private readonly api: TeacherApi,
    private readonly keptSite: Kept<string>,
    private readonly rosterDialog: RosterDialog,
  ) {
    const { view } = this;
    this.networks.addEventListener("change", () => this.drawAddress());
    this.otherSite.addEventListener("input", () => {
      keptSite.set(this.otherSite.value);
      this.drawTravellingLink();
    });
    for (const button of findAll("[data-opens-lan]", view))
      button.addEventListener("click", () => this.setOpen(button.dataset.opensLan === "1"));
    for (const row of findAll(".copying", view)) attachCopying(row);
    find("[data-opens-roster]", view).addEventListener("click", () => this.editRoster());
    find("[data-saves]", view).addEventListener("click", () => {
      const file = this.stored && assignmentFile(this.stored.assignment);
      if (file) downloadAs(file.name, file);
    });
  }

  show(code: string): void {
    const { view } = this;
    const parts = findAll(".ways, [data-opens-roster], [data-part=table]", view);
    [this.code, this.stored] = [code, null];
    for (const part of parts) setHidden(part, true);
    setText(find("h1", view), t("Share"));
    void reporting(this.alert, async () => {
      const [all, addresses] = await Promise.all([this.api.list(), this.api.addresses(code)]);
      if (code !== this.code) return;
      this.stored = all.find((each) => each.code === code) ?? null;
      if (!this.stored) throw new RefusalError(t("There is no page at this address."));
      setText(find("h1", view), this.stored.assignment.title);
      setText(hook("assignment-code"), code);
      setAttribute(find("[data-part=table]", view), "href", tableAddress(this.site, code));
      this.otherSite.placeholder = this.site.site.href;
      this.otherSite.value = this.keptSite.get();
      this.listAddresses(addresses);
      this.drawTravellingLink();
      for (const part of parts) setHidden(part, false);
    });
  }

  private setOpen(open: boolean): void {
    void reporting(this.alert, async () => {
      const addresses = await this.api.addresses(this.code, open);
      this.listAddresses(addresses);
      find(
        addresses.addresses.length ? ".reachable .primary" : ".unreachable button",
        this.view,
      ).focus();
    });
  }

  private editRoster(): void {
    const { api, code } = this;
    void reporting(this.alert, async () => {
      const listed = (await api.table(code)).students.filter(({ onRoster }) => onRoster);
      this.rosterDialog.open(rosterDraftOf(listed.map(({ name, number }) => ({ name, number }))), {
        done: async (students) => void (await api.setRoster(code, students)),
      });
    });
  }

  private listAddresses({ addresses, canOpen }: Addresses): void {
    const { view } = this;
    const option = (value: string) =>
      Object.assign(make("option", "", new URL(value).host), { value });
    this.networks.replaceChildren(...addresses.map(option));
    setHidden(find(".networks", view), addresses.length < 2);
    setHidden(find(".reachable", view), addresses.length === 0);
    setHidden(find(".unreachable", view), addresses.length > 0);
    for (const part of [".lan-buttons", ".unreachable button"])
      setHidden(find(part, view), !canOpen);
    setText(
      find(".unreachable .notice", view),
      canOpen
        ? t(
            "Students cannot reach this computer yet. Opening lets every device on this network use this whole site, unencrypted, for 12 hours. It does not share your files, or your tables.",
          )
        : t("Join this computer to the room's network, then reload the page."),
    );
    this.drawAddress();
  }

  private drawAddress(): void {
    const { view } = this;
    const address = this.networks.value;
    if (!address) return;
    const picture = pageAt(this.site, `homework/${this.code}/qr.svg`);
    picture.searchParams.set("address", address);
    setAttribute(find("img", view), "src", picture.href);
    (hook("assignment-link") as HTMLInputElement).value = address;
    const join = new URL("../join", address);
    setText(
      find("[data-part=join]", view),
      t("Scan this, or go to {address} and type the code.", { address: join.host + join.pathname }),
    );
    setHidden(find(".reachable .notice", view), hostScopeOf(join.hostname) === "anyone");
  }

  private drawTravellingLink(): void {
    const typed = this.otherSite.value.trim();
    const root = typed ? siteRootOf(typed) : this.site.site;
    const link = root && this.stored ? assignmentLink(root, this.stored.assignment) : "";
    const field = hook("travelling-link") as HTMLInputElement;
    field.value = link;
    setHidden(field.parentElement ?? field, !link);
    setText(
      find("[data-part=scope]", this.view),
      root ? whoCanOpen(root, link) : t("That is not the address of a site."),
    );
  }
}

function attachCopying(row: HTMLElement): void {
  const button = find("button", row);
  const label = button.textContent ?? "";
  button.addEventListener("click", () => {
    if (!copyFrom(find<HTMLInputElement>("input", row))) return;
    setText(button, t("Copied"));
    setTimeout(() => setText(button, label), COPIED_MS);
  });
}
