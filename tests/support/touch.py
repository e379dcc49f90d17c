"""Measures a page's controls as a finger meets them."""

_CONTROLS = """const controls = [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("a[href], button, summary, select, textarea, input, [contenteditable=true]")]
  .map((field) => field.matches("[type=checkbox], [type=radio], [type=file]")
    ? field.labels[0] ?? field : field)
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => !control.closest(".unseen"));
const name = (control) => control.cloneNode().outerHTML.slice(0, 90) + control.innerText;"""

_TOO_SMALL = """
const errors = controls.flatMap((control) => {
  const { width, height } = control.getBoundingClientRect();
  const text = parseFloat(getComputedStyle(control).fontSize);
  const isField = control.matches("select, textarea, input:not([type=range]), [contenteditable]");
  const spills = control.matches("button, .button") && control.scrollWidth > width + 2;
  return [
    ...(spills ? [`Narrower than its label: ${name(control)}`] : []),
    ...(Math.min(width, height) < 43.9 ? [`${width}x${height}: ${name(control)}`] : []),
    ...(isField && text < 16 ? [`${text} px text: ${name(control)}`] : []),
  ];
});
for (const box of document.querySelectorAll("html, dialog[open]")) {
  if (box.scrollWidth > box.clientWidth) errors.push(`${box.tagName} is ${box.scrollWidth} wide`);
}
return errors;"""

_COVERED = """
const notice = document.querySelector(".status");
const over = notice.getBoundingClientRect();
return controls.filter((control) => {
  const { left, right, top, bottom: foot } = control.getBoundingClientRect();
  // What is scrolled out of its own panel is not on show to be covered.
  const panel = control.closest(".panel, .choices") ?? control;
  const bottom = Math.min(foot, panel.getBoundingClientRect().bottom);
  return !notice.contains(control) && top < bottom &&
    left < over.right && right > over.left && top < over.bottom && bottom > over.top;
}).map(name);"""


def too_small(page):
    """Targets under 44 px, fields with text under 16 px, and whatever scrolls sideways."""
    return page.evaluate(f"() => {{ {_CONTROLS} {_TOO_SMALL} }}")


def covered_by_notice(page):
    return page.evaluate(f"() => {{ {_CONTROLS} {_COVERED} }}")
