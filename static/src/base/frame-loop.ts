/** Runs a page once an animation frame, and only when something has changed. */

/** A piece of a page. Every part is updated before any is drawn. */
export interface Part {
  /** Moves state on, as the clock and the cursor's new place call for. */
  update?(time: number): void;
  /** Shows the state, and changes none of it. */
  draw?(time: number): void;
}

export class FrameLoop {
  private readonly parts: Part[] = [];
  private isDue = false;

  add(...parts: Part[]): void {
    this.parts.push(...parts);
  }

  readonly request = (): void => {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame((time) => {
      this.isDue = false;
      this.run(time);
    });
  };

  /** Without `time`, this is the page's first frame, which does not wait for the browser's. */
  run(time = performance.now()): void {
    for (const part of this.parts) part.update?.(time);
    for (const part of this.parts) part.draw?.(time);
  }
}
