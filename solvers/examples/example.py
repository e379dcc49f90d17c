"""What the index says of an example, and where its files are."""

from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
SUFFIXES = {"python": ".py", "c": ".c"}


def source_of(file_name: str) -> str:
    return (PROGRAMS / file_name).read_text(encoding="utf-8")


@dataclass(frozen=True)
class Question:
    """The page makes the question itself, with its choices and its key, from the run."""

    text: str
    """What the gallery and the button say."""
    kind: str
    call: int
    """It is asked as this call begins, counting from 1."""


@dataclass(frozen=True)
class Example:
    name: str
    """As in its address. Its files have underscores for the hyphens."""
    title: str = ""
    watch: str = ""
    """A sentence on what to watch."""
    question: Question | None = None

    def file_name(self, language: str) -> str:
        return self.name.replace("-", "_") + SUFFIXES[language]

    def source(self, language: str) -> str:
        return source_of(self.file_name(language))

    def trace_name(self, language: str) -> str:
        """Of its recording, in the bundle's folder `examples`."""
        return f"{self.name}.{language}.rltrace"


@dataclass(frozen=True)
class Idea:
    """A group of the gallery's examples."""

    title: str
    examples: tuple[Example, ...]
