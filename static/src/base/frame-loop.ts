/** Draws once an animation frame, and only when something has changed. */

export class FrameLoop {
  /** Returns whether it needs another frame. */
  draw: (time: number) => boolean = () => false;
  private isDue = false;

  readonly request = (): void => {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame((time) => {
      this.isDue = false;
      if (this.draw(time)) this.request();
    });
  };
}
