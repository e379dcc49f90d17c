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
  const icon = find<HTMLTemplateElement>("#arrow").content.children[0]?.cloneNode(
    true,
  ) as SVGElement;
  icon.style.transform = `rotate(${Math.atan2(down, right)}rad)`;
  return icon;
}

/** Writing the same text again would cost a layout, and make a screen reader repeat it. */
export function setText(element: Element, text: string | number): void {
  if (element.textContent !== String(text)) element.textContent = String(text);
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
