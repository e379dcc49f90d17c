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
  const [wanted, { firstChild, lastChild }] = [String(text), element];
  if (element.textContent === wanted) return;
  if (wanted && firstChild instanceof Text && firstChild === lastChild) firstChild.data = wanted;
  else element.textContent = wanted;
}

/**
 * As `replaceChildren`, for nodes that differ only in class, title and content. It keeps the nodes
 * that it can, since a new one has to be styled and laid out from nothing.
 */
export function refill(parent: Element, children: (Node | string)[]): void {
  let old = parent.firstChild;
  for (const child of children) {
    const next = old?.nextSibling ?? null;
    if (!old) parent.append(child);
    else if (old instanceof Text && (typeof child === "string" || child instanceof Text)) {
      const text = typeof child === "string" ? child : child.data;
      if (old.data !== text) old.data = text;
    } else if (old instanceof HTMLElement && child instanceof HTMLElement && isAlike(old, child))
      refill(old, [...child.childNodes]);
    else old.replaceWith(child);
    old = next;
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

const isAlike = (a: HTMLElement, b: HTMLElement): boolean =>
  a.tagName === b.tagName && a.className === b.className && a.title === b.title;

const MAX_UNBROKEN_CALL = 20;
const MARKUP =
  /(`[^`]+`|[*][*][^*]+[*][*]|\w+[(](?!s[)])(?:[^()`]|[(][^()`]*[)])*[)]|[(][-\d, ]*[)])/;

/** Calls, cells, `code` and **bold** stand out. A short call is never broken across lines. */
export function setSentence(element: HTMLElement, sentence: string): void {
  if (element.dataset.sentence === sentence) return;
  element.dataset.sentence = sentence;
  refill(element, [make("span", "", ...markedUp(sentence))]);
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

/** A query is parsed once, since every frame asks. Its list follows the user's settings. */
function mediaTest(query: string): () => boolean {
  let list: MediaQueryList | undefined;
  return () => {
    list ??= matchMedia(query);
    return list.matches;
  };
}

export const prefersStillness = mediaTest("(prefers-reduced-motion: reduce)");
export const prefersDark = mediaTest("(prefers-color-scheme: dark)");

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
