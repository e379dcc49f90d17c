"""An example's page with nothing cached: its bytes, and its first step against the maze's."""

from statistics import median

from solvers.examples.example import SUFFIXES
from solvers.examples.index import GALLERY
from tests.bench.figure import Figure
from tests.bench.page import opener, transferred


def first_step(open_lab, path, **params):
    """Milliseconds from opening the page until its first step is drawn."""
    page = open_lab(path, wait_until="load", **params).page
    return page.evaluate("probes.untilShown('step', 'step', '').then(() => performance.now())")


def figures(tiny=False):
    pages = [(name, language) for name in GALLERY for language in SUFFIXES]
    with opener() as open_lab:
        sizes = {
            (name, language): transferred(
                open_lab(f"/examples/{name}", language=language, lang="zh").page
            )
            for name, language in pages[: 1 if tiny else None]
        }
        name, language = heaviest = max(sizes, key=lambda each: sum(sizes[each]))
        basis = f"the heaviest, {name} in {language}, in Chinese, {len(sizes[heaviest])} requests"
        kilobytes = sum(sizes[heaviest]) / 1000
        yield Figure("An example's page, ready to play", kilobytes, " KB", 200, basis)

        tries = [
            (
                first_step(open_lab, f"/examples/{name}", language=language),
                first_step(open_lab, "/maze"),
            )
            for _ in range(1 if tiny else 9)
        ]
        taken, floor = map(median, zip(*tries, strict=True))
        basis = f"{taken:.0f} ms from opening the page, against the maze's {floor:.0f} ms"
        yield Figure("An example's first step", taken / floor, "x", 2, basis)
