import type { Viewer } from "../../session/viewer";

const KEEP_MS = 60_000;

/** Names the file after what is on show. */
export function download({ puzzle, setup }: Viewer, blob: Blob, ending: string): void {
  const solver = setup.solver.replace(/[^\w-]/g, "");
  const size = setup.grid.rows ? `${setup.grid.rows}x${setup.grid.cols}-` : "";
  downloadAs(`${puzzle.name}-${size}${solver}${ending}`, blob);
}

export function downloadAs(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
