/** Hands the user a file of the run on show. */

import { downloadAs } from "../base/download";
import type { Viewer } from "./viewer";

/** Names the file after what is on show. */
export function download({ display, setup }: Viewer, blob: Blob, ending: string): void {
  const solver = setup.solver.replace(/[^\w-]/g, "");
  const size = setup.grid.rows ? `${setup.grid.rows}x${setup.grid.cols}-` : "";
  downloadAs(`${display.name}-${size}${solver}${ending}`, blob);
}
