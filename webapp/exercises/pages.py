"""/exercises, and the workbench on which any exercise is answered."""

from webapp import pages
from webapp.playground.pages import editor_config


def exercise_workbench(template: str, config: dict[str, object], **values: object) -> str:
    """The template extends exercise_workbench.html."""
    return pages.workbench(template, editor_config() | config, **values)
