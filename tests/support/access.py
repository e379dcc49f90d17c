from functools import cache

from tests.support.server import ROOT

_RUN = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } })).violations
  .flatMap(({ id, nodes }) => nodes.map((node) =>
    `${id} ${node.target}: ${node.failureSummary}`))"""

# Text that is still fading in has too little contrast.
_SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 2000)
  .map((each) => each.finished)).then(() => {})"""


@cache
def _axe():
    return (ROOT / "static/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def violations(page):
    """What axe finds: WCAG up to 2.2 AA, and its own best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    page.evaluate(_SETTLE)
    return page.evaluate(_RUN)
