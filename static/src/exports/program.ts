import type { Lab } from "../lab/lab";
import { openPage } from "../navigation";
import { codeLink } from "../state/code-link";
import { pageAt, type Site } from "../state/site";
import { askServer } from "../teaching/server";
import { download } from "./download";

export async function exportProgram(lab: Lab, site: Site, toEdit: boolean): Promise<void> {
  try {
    const { source } = await askServer<{ source: string }>(site, "code/program", lab.request);
    const page = pageAt(site, "code");
    if (toEdit) openPage(codeLink(page, { source, input: "" }));
    else download(lab, new Blob([source]), lab.setup.options.language ? ".c" : ".py");
  } catch (refusal) {
    lab.say((refusal as Error).message);
  }
}
