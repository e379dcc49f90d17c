/** The present step as a PNG, and a stretch of the run as a GIF. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { RefusalError } from "../../base/errors";
import { grouped, t } from "../../base/i18n";
import { download } from "../../session/download";
import { perform } from "../../session/operation";
import type { Viewer } from "../../session/viewer";
import { Cursor } from "../../trace/cursor";
import type { Progress } from "../../trace/file/format";
import type { Log } from "../../trace/log";
import { nextStop, type Stride } from "../../trace/stops";
import { Slide, type TreeOnSlide } from "./slide";

const PNG_SCALE = 1.5;
const GIF_SCALE = 0.75;
const MAX_FRAMES = 600;
const MIN_FRAME_MS = 50;
const LINGER_MS = 1500;
/** For each character of a note. */
const READING_MS = 50;
const GLANCE_MS = 100;
const KEEP_EARLIER_FRAME = 1;

const treeOf = ({ known, state }: Viewer): TreeOnSlide => ({
  known,
  isInFront: state.panel === "tree",
});

export function savePng(viewer: Viewer): void {
  const slide = new Slide(PNG_SCALE, treeOf(viewer));
  const { scene } = viewer;
  const ending = `-${scene.cursor.step}.png`;
  slide.draw(viewer.display, scene, viewer.marks.at(scene.cursor.step)?.note);
  slide.context.canvas.toBlob((blob) => blob && download(viewer, blob, ending));
}

export function saveGif(viewer: Viewer, first: number, last: number): Promise<void> {
  const { player, display } = viewer;
  const { header, listing, log } = player.cursor;
  const cursor = new Cursor({ ...header, listing }, log);
  const scene = { ...viewer.scene, cursor };
  const frameMs = Math.max(MIN_FRAME_MS, 1000 / player.rate);
  const stride = { ...player.stride };
  return perform(viewer.ui, t("Making the GIF"), async (progress) => {
    await fetchUpTo(viewer, last, progress);
    if (first > log.length) {
      throw new RefusalError(t("The run ends at step {steps}.", { steps: grouped(log.length) }));
    }
    const stops = stopsBetween(log, first, Math.min(last, log.length), stride);
    const noted = viewer.marks.bookmarks.filter(({ note }) => note).map(({ step }) => step);
    const steps = framesOf(stops, noted);
    const slide = new Slide(GIF_SCALE, treeOf(viewer));
    const film = new Film(slide.context);
    for (const [frame, step] of steps.entries()) {
      cursor.seek(step);
      const { note = "" } = viewer.marks.at(step) ?? {};
      slide.draw(display, scene, note);
      const lingers = note || frame === steps.length - 1 || log.kind(cursor.event) === "solution";
      film.shoot(lingers ? Math.max(frameMs, LINGER_MS, note.length * READING_MS) : frameMs);
      await progress((frame + 1) / steps.length);
    }
    download(viewer, film.finish(), `-${first}-${cursor.step}.gif`);
    if (steps.length < stops.length) {
      const facts = { frames: steps.length, stops: grouped(stops.length) };
      viewer.ui.showInfo(
        t(
          "That stretch would take {stops} pictures, so the GIF has {frames} of them, evenly spaced.",
          facts,
        ),
      );
    }
  });
}

async function fetchUpTo({ player }: Viewer, step: number, progress: Progress): Promise<void> {
  const { log } = player.cursor;
  while (log === player.cursor.log && !log.ending && log.settled < step) {
    await player.fetch(Math.max(step, log.length) + 100, AbortSignal.timeout(GLANCE_MS));
    await progress(0);
  }
}

function stopsBetween(log: Log, first: number, last: number, stride: Stride): number[] {
  const stops = [];
  for (let step = first; step < last; step = nextStop(log, step, stride) ?? last) stops.push(step);
  return [...stops, last];
}

/** The stops, thinned evenly if they are too many, and each step among them that has a note. */
function framesOf(stops: number[], noted: number[]): number[] {
  const [first = 0, last = 0] = [stops[0], stops.at(-1)];
  const count = Math.min(stops.length, MAX_FRAMES);
  const spacing = (stops.length - 1) / Math.max(1, count - 1);
  const even = Array.from({ length: count }, (_, frame) => stops[Math.round(frame * spacing)] ?? 0);
  const within = noted.filter((step) => step >= first && step <= last);
  return [...new Set([...even, ...within])].sort((a, b) => a - b);
}

/** Each frame holds only the pixels that changed, which makes the file many times smaller. */
class Film {
  private readonly encoder = GIFEncoder();
  private before: Uint32Array | null = null;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  shoot(delay: number): void {
    const { width, height } = this.context.canvas;
    const pixels = new Uint32Array(this.context.getImageData(0, 0, width, height).data.buffer);
    const changed = [0];
    for (let at = 1; at < pixels.length; at++)
      if (pixels[at] !== this.before?.[at]) changed.push(at);
    const colours = new Uint8Array(Uint32Array.from(changed, (at) => pixels[at] ?? 0).buffer);
    const palette = quantize(colours, 255);
    const nearest = applyPalette(colours, palette);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const indexes = new Uint8Array(pixels.length).fill(transparentIndex);
    for (const [place, at] of changed.entries()) indexes[at] = nearest[place] ?? 0;
    const options = { palette, delay, transparentIndex, dispose: KEEP_EARLIER_FRAME };
    this.encoder.writeFrame(indexes, width, height, {
      ...options,
      transparent: this.before !== null,
    });
    this.before = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }
}
