/** A menu closes on Escape, and on a click elsewhere. */

import { find, findAll } from "./dom";

export function attachMenus(): void {
  for (const menu of findAll<HTMLDetailsElement>(".menu")) closeWhenLeft(menu);
}

function closeWhenLeft(menu: HTMLDetailsElement): void {
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    find("summary", menu).focus();
  });
  // Left open, it could hide whatever takes the focus next.
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) menu.open = false;
  });
  const dismiss = (event: Event) => {
    if (!menu.open || menu.contains(event.target as Node)) return;
    menu.open = false;
    // The click that closes a menu must not also edit the board.
    if (event.target instanceof HTMLCanvasElement) event.stopPropagation();
  };
  document.addEventListener("pointerdown", dismiss, true);
}
