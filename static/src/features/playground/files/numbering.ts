/** Where each file's lines are among a run's. Breakpoints are set before there is a run to say. */

import type { Viewer } from "../../../session/viewer";
import type { Listing } from "../../../trace/events";
import { positionOf } from "../../../trace/positions";

/** A file that is in no listing is numbered from a multiple of this, which no run reaches. */
const UNLISTED_LINES = 10_000_000;

export class Numbering {
  private files: NonNullable<Listing["files"]> = [];

  constructor(private readonly viewer: Viewer) {}

  private offsetOf(name: string): number {
    return (this.files.find((file) => file.name === name)?.line ?? 1) - 1;
  }

  /** Null for a blank line at a file's end, which a listing leaves out. */
  lineOf(name: string, line: number): number | null {
    const joined = this.offsetOf(name) + line;
    const { files } = this;
    return files.length === 0 || positionOf({ files }, joined).file === name ? joined : null;
  }

  /** Follows the run's listing, and keeps each breakpoint on its line of its file. */
  update(names: string[]): void {
    const { viewer, files: before } = this;
    const listed = viewer.player.cursor.listing.files ?? [];
    const unlisted = names
      .filter((name) => !listed.some((file) => file.name === name))
      .map((name, index) => ({ name, line: (index + 1) * UNLISTED_LINES }));
    const files = names.length > 1 ? [...listed, ...unlisted] : [];
    if (JSON.stringify(files) === JSON.stringify(before)) return;
    this.files = files;
    const lines = [...viewer.marks.lines];
    for (const line of lines) viewer.toggleBreakpoint(line);
    for (const { file, line } of lines.map((each) => positionOf({ files: before }, each))) {
      const name = file ?? names[0] ?? "";
      const moved = names.includes(name) && this.lineOf(name, line);
      if (moved) viewer.toggleBreakpoint(moved);
    }
  }
}
