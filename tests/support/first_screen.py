"""Counts the controls that a page shows before any scrolling."""

MAX_CONTROLS = 20

# A disabled control counts, and so do one that is partly on the screen and one that is covered.
# The pictures that take a click (board, code and tree) and the edges between panes do not.
_NAMES = """() => [...document.querySelectorAll(`a[href], button, summary, select, textarea, input,
    [contenteditable=true], [role=button], [role=link], [role=tab], [role=slider], [role=menu]`)]
  .map((control) => control.matches("input.unseen") ? control.labels[0] ?? control : control)
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => !control.closest(".unseen"))
  .filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return right > Math.max(left, 0) && left < innerWidth
      && bottom > Math.max(top, 0) && top < innerHeight;
  })
  .map((control) => control.ariaLabel || control.title || control.labels?.[0]?.innerText
    || control.innerText || control.tagName)"""


def controls(page):
    """The name of each link, button, field, tab, slider and menu on the first screen."""
    return [" ".join(name.split())[:30] for name in page.evaluate(_NAMES)]
