/** Takes a worker's messages a few at a time. A backlog taken at once would hold up the next frame. */

const BUDGET_MS = 4;
/** A tab that is hidden meanwhile gets no frame. */
const MAX_WAIT_MS = 250;

export class Inbox {
  private readonly waiting: unknown[] = [];
  /** Since the last frame. */
  private spentMs = 0;
  private isFrameDue = false;

  constructor(private readonly take: (data: unknown) => void) {}

  add(data: unknown): void {
    this.waiting.push(data);
    this.drain();
  }

  clear(): void {
    this.waiting.length = 0;
  }

  private drain(): void {
    while (this.waiting.length > 0 && (this.spentMs < BUDGET_MS || document.hidden)) {
      const began = performance.now();
      this.take(this.waiting.shift());
      this.spentMs += performance.now() - began;
    }
    if (this.spentMs >= BUDGET_MS && !this.isFrameDue) this.goOnAfterFrame();
  }

  private goOnAfterFrame(): void {
    this.isFrameDue = true;
    const goOn = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      [this.spentMs, this.isFrameDue] = [0, false];
      this.drain();
    };
    let timer = setTimeout(goOn, MAX_WAIT_MS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      // The timer runs once the frame is painted.
      timer = setTimeout(goOn);
    });
  }
}
