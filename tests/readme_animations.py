"""Makes the READMEs' animations with the site's own export: `python -m tests.readme_animations`."""

import shutil

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, LabPage, address, launch
from tests.support.server import ROOT, Server
from webapp import showcase

FILES = {"en": "run.gif", "zh": "run.zh.gif"}


def main():
    puzzle, preset = showcase.chosen()
    link = {"grid": preset.grid, "solver": preset.solver}
    kinds = [event[0] for event in showcase.recording()["events"]]
    with Server() as server, sync_playwright() as playwright:
        lab = LabPage(launch(playwright).new_page(**DESKTOP))
        for language, name in FILES.items():
            lab.page.goto(address(server, f"/{puzzle.name}", lang=language, **link))
            lab.use("[data-shares=export]")
            lab.page.fill("#share [name=first]", "1")
            lab.page.fill("#share [name=last]", str(kinds.index("solution") + 1))
            with lab.page.expect_download() as download:
                lab.use("[data-export=gif]")
            saved = shutil.copyfile(download.value.path(), ROOT / "docs" / name)
            print(f"{saved}: {saved.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
