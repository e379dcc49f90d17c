/** The teacher's /homework. The hash says which view is on show, so Back and a reload work. */

import { find, findAll, setHidden, setText } from "../../../base/dom";
import { attachDrop } from "../../../base/drop";
import { t } from "../../../base/i18n";
import { siteOf } from "../../../session/config";
import { TeacherApi } from "../api";
import { AssignmentList } from "./assignment-list";
import type { SettingConfig } from "./config";
import { keptWork } from "./kept";
import { NewAssignment } from "./new-assignment";
import { RosterDialog } from "./roster-dialog";
import { ShareView } from "./share-view";
import type { Writer } from "./writer";

export function openSettingPage(config: SettingConfig): void {
  const site = siteOf(config);
  const api = new TeacherApi(site, config.token);
  const kept = keptWork((isAllStored) => setHidden(find(".unstored"), isAllStored));
  const roster = new RosterDialog(api);
  const list = new AssignmentList(site, api);
  const composing = new NewAssignment(config.weeks, api, kept, roster);
  const share = new ShareView(site, api, kept.site, roster);
  let writer: Promise<Writer> | undefined;

  // The editors and the runtime load only for a teacher who writes an exercise.
  const loadWriter = async () => {
    const { Writer } = await import("./writer");
    return new Writer(config, kept, (solved) => {
      if (solved) composing.add(solved);
      location.hash = "#new";
    });
  };

  const reveal = (name: string) => {
    for (const view of findAll("[id$=-view]")) setHidden(view, view.id !== `${name}-view`);
    for (const dialog of findAll<HTMLDialogElement>("dialog")) dialog.close();
    scrollTo(0, 0);
    find(`#${name}-view h1`).focus({ preventScroll: true });
  };

  const show = async () => {
    const { hash } = location;
    const code = /^#share=(\w+)$/.exec(hash)?.[1];
    setText(find(".unloaded"), "");
    if (code) share.show(code);
    else if (hash === "#new") composing.show();
    else if (hash !== "#write") list.show();
    else {
      writer ??= loadWriter();
      const loaded = await writer.catch(() => null);
      if (!loaded) {
        const text = t(
          "The editor could not be loaded. Check that the server is running, then reload the page.",
        );
        return setText(find(".unloaded"), text);
      }
      if (hash !== location.hash) return;
      loaded.show();
    }
    reveal(code ? "share" : hash === "#new" || hash === "#write" ? hash.slice(1) : "list");
  };

  addEventListener("hashchange", show);
  attachDrop((file) => roster.takeDropped(file) || composing.openFile(file));
  void show();
}
