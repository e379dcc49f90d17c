/** A double click presses a button once. A button that is meant to be pressed quickly has `data-repeat`. */

const PRESSED_ONCE = ":is(button, a, summary):not([data-repeat])";
const DOUBLE_CLICK_MS = 500;
/** In CSS pixels. */
const DOUBLE_CLICK_SLOP = 6;

export function guardDoubleClicks(): void {
  // A double click on a link may end on the page that it opened, so the guard begins armed.
  let isArmed = true;
  let press: MouseEvent | null = null;

  // The second click is dropped wherever it lands: the first may have put something else there.
  const onClick = (event: MouseEvent) => {
    if (event.detail > 1 && isArmed) swallow(event);
    if (event.detail !== 1) return;
    isArmed = event.target instanceof Element && event.target.closest(PRESSED_ONCE) !== null;
    press = isArmed ? event : null;
  };
  // A board acts on the pointer going down, which does not say whether it is a second click.
  const onPointerDown = (event: PointerEvent) => {
    if (press && event.target instanceof HTMLCanvasElement && follows(press, event)) swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPointerDown, true);
}

function follows(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && distance <= DOUBLE_CLICK_SLOP;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
