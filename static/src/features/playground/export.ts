import { askServer } from "../../base/http";
import { openPage } from "../../base/navigation";
import { pageAt, type Site } from "../../base/site";
import { download } from "../../session/download";
import type { Lab } from "../../session/lab";
import { draftOf } from "../../trace/draft";
import { codeLink } from "./link";

export async function exportProgram(lab: Lab, site: Site, toEdit: boolean): Promise<void> {
  try {
    const { source } = await askServer<{ source: string }>(site, "code/program", lab.request);
    const page = pageAt(site, "code");
    if (toEdit) openPage(codeLink(page, draftOf(source)));
    else download(lab, new Blob([source]), lab.setup.options.language ? ".c" : ".py");
  } catch (refusal) {
    lab.ui.showError((refusal as Error).message);
  }
}
