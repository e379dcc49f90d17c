/** Small helpers for the page's elements. */

export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export const hook = (name: string): HTMLElement => find(`[data-testid="${name}"]`);

export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** An arrow that points along a step of rows and columns. */
export function arrow([down = 0, right = 0]: readonly number[]): Element {
  const icon = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  // A copy of the path, since a hundred <use> elements slow every frame down.
  const path = find("#icon-arrow path").cloneNode() as Element;
  path.setAttribute("transform", `rotate(${(Math.atan2(down, right) * 180) / Math.PI} 12 12)`);
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.classList.add("icon");
  icon.append(path);
  return icon;
}

/** Writing the same text again would cost a layout, and make a screen reader repeat it. */
export function setText(element: Element, text: string | number): void {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

const MAX_UNBROKEN_CALL = 20;
const MARKUP = /(`[^`]+`|[*][*][^*]+[*][*]|\w+[(](?:[^()`]|[(][^()`]*[)])*[)]|[(][-\d, ]*[)])/;

/** Calls, cells, `code` and **bold** stand out. A short call is never broken across lines. */
export function setSentence(element: HTMLElement, sentence: string): void {
  if (element.dataset.sentence === sentence) return;
  element.dataset.sentence = sentence;
  element.replaceChildren(make("span", "", ...markedUp(sentence)));
}

function markedUp(sentence: string): (Node | string)[] {
  return sentence.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("*")) return make("strong", "", ...markedUp(part.slice(2, -2)));
    if (part.startsWith("`")) return make("code", "", part.slice(1, -1));
    return make(part.length > MAX_UNBROKEN_CALL ? "strong" : "b", "", part);
  });
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setHidden(element: Element, hidden: boolean): void {
  element.toggleAttribute("hidden", hidden);
}

export function readJson<Shape>(id: string): Shape {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

export function remInPixels(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

export const prefersDark = (): boolean => matchMedia("(prefers-color-scheme: dark)").matches;

export function onEach<Target extends HTMLElement>(
  selector: string,
  type: string,
  handle: (target: Target) => void,
): void {
  for (const target of findAll<Target>(selector)) {
    target.addEventListener(type, () => handle(target));
  }
}

/** Returns whether it worked. navigator.clipboard does not exist over plain http. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  field.focus();
  field.select();
  return document.execCommand("copy");
}

export function onFileChosen(picker: HTMLInputElement, take: (file: File) => void): void {
  onFilesChosen(picker, ([file]) => file && take(file));
}

export function onFilesChosen(picker: HTMLInputElement, take: (files: File[]) => void): void {
  const chosen = () => {
    if (picker.files?.length) take([...picker.files]);
    // The same file may be chosen again.
    picker.value = "";
  };
  picker.addEventListener("change", chosen);
  // One may have been chosen while the script was loading.
  queueMicrotask(chosen);
}

/** Null where the browser denies it, as it may to a page in another site's frame. */
export function storage(kind: "localStorage" | "sessionStorage"): Storage | null {
  try {
    return window[kind];
  } catch {
    return null;
  }
}
