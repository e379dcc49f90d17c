/** Sends a program's run to a class, as a trace file. */

import type { Viewer } from "../../session/viewer";
import { writeTrace } from "../../trace/file/write";
import type { ClassHttp } from "./class-http";

/** Resolves to the class's id for it: that of `extended`, if these `steps` go on from that run. */
export async function uploadProgram(
  { player, display, setup, draft }: Viewer,
  http: ClassHttp,
  steps: number,
  extended: string | null = null,
): Promise<string> {
  const { header, log } = player.cursor;
  const { listing, boards } = header;
  const head = {
    listing,
    boards,
    puzzle: display.name,
    solver: setup.solver,
    grid: "",
    settings: setup.options,
    program: draft ?? undefined,
    bookmarks: [],
  };
  const query = new URLSearchParams({ editable: "1" });
  if (!log.ending || steps < log.length) query.set("unfinished", "1");
  if (extended) query.set("extends", extended);
  const file = await writeTrace({ head, log }, steps, async () => {});
  return (await http.send<{ run: string }>(`trace?${query}`, file)).run;
}
