/** A menu closes on Escape, on a click elsewhere, and on a button within `data-one-choice`. */

import { find, findAll } from "./dom";

export function attachMenus(): void {
  for (const menu of findAll<HTMLDetailsElement>(".menu")) {
    closeWhenLeft(menu);
    closeWhenChosen(menu);
    // A panel clips what it holds, which is quicker to draw, but for while its menu is open.
    const panel = menu.closest(".panel");
    menu.addEventListener("toggle", () =>
      panel?.classList.toggle("unclipped", panel.querySelector(".menu[open]") !== null),
    );
  }
}

function closeWhenChosen(menu: HTMLDetailsElement): void {
  const close = ({ target }: Event) => {
    if (!(target as Element).closest("button")?.closest("[data-one-choice]")) return;
    menu.open = false;
    find("summary", menu).focus();
  };
  // Before the button acts, so that a dialog which it opens gives the focus back to the menu.
  menu.addEventListener("click", close, true);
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
