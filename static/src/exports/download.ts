import type { Viewer } from "../lab/viewer";

const KEEP_MS = 60_000;

export function download(viewer: Viewer, blob: Blob, ending: string): void {
  const { puzzle, setup } = viewer;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${puzzle.name}-${setup.solver.replace(/[^\w-]/g, "")}${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
