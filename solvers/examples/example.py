"""What the index says of an example, and where its files are."""

from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
SUFFIXES = {"python": ".py", "c": ".c"}


@dataclass(frozen=True)
class Example:
    name: str
    """As in its address. Its files have underscores for the hyphens."""
    title: str = ""
    watch: str = ""
    """A sentence on what to watch."""

    def file_name(self, language: str) -> str:
        return self.name.replace("-", "_") + SUFFIXES[language]

    def source(self, language: str) -> str:
        return (PROGRAMS / self.file_name(language)).read_text(encoding="utf-8")

    def trace_name(self, language: str) -> str:
        """Of its recording, in the bundle's folder `examples`."""
        return f"{self.name}.{language}.rltrace"


@dataclass(frozen=True)
class Idea:
    """A group of the gallery's examples."""

    title: str
    examples: tuple[Example, ...]
