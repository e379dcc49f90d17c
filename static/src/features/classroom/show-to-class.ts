/** Show to a class: gives a page's run to the teacher's present class, or to a new one. */

import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { openPage } from "../../base/navigation";
import type { Config } from "../../session/config";
import { perform } from "../../session/operation";
import { Replay } from "../../session/replay";
import type { Viewer } from "../../session/viewer";
import { codeLink } from "../playground/link";
import { ClassHttp } from "./class-http";
import { bodyOf, ClassError } from "./class-socket";
import { uploadProgram } from "./program-upload";
import { askToRun } from "./run-request";

interface PresentClass {
  token: string;
  code: string | null;
  /** The number of a question that its run has not answered. */
  asking: number | null;
}

export function showToClass(viewer: Viewer, config: Config): Promise<void> {
  return perform(viewer.ui, t("Opening the class"), () =>
    show(viewer, config).catch((error) => {
      throw error instanceof ClassError ? new RefusalError(error.message) : error;
    }),
  );
}

async function show(viewer: Viewer, { site, language }: Config): Promise<void> {
  const { draft, player } = viewer;
  const { log } = player.cursor;
  if (log.length === 0 && !draft) throw new RefusalError(t("Open a trace first."));
  const root = `${site}class`;
  const reply = await fetch(`${root}/present?lang=${language}`)
    .then((response) => response.json())
    .catch(() => null);
  const { token, asking, ...present } = bodyOf<PresentClass>(reply);
  const warning = t("Your class is on question {number}. End it, and show this instead?", {
    number: asking ?? 0,
  });
  if (asking !== null && log.length > 0 && !confirm(warning)) return;
  const start = () => new ClassHttp(root, token, language).send<{ code: string }>("present");
  const code = present.code ?? (await start()).code;
  const http = new ClassHttp(`${root}/${code}`, token, language);
  const page = new URL(`${root}/${code}`, location.href);
  if (new URLSearchParams(location.search).has("lang")) page.searchParams.set("lang", language);
  if (log.length === 0 && draft) {
    page.searchParams.set("show", "code");
    askToRun(code);
    return openPage(codeLink(page, draft));
  }
  if (viewer instanceof Replay && viewer.file && !draft) await http.send("trace", viewer.file);
  else await uploadProgram(viewer, http, log.length);
  openPage(page);
}
