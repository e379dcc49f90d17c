"""Every example, by its name."""

from solvers.examples.example import Example
from solvers.examples.gallery import IDEAS

GALLERY = {example.name: example for idea in IDEAS for example in idea.examples}

LESSONS_ONLY: tuple[Example, ...] = ()
"""Recorded for a lesson, and not in the gallery. Each needs only its name."""

EXAMPLES = GALLERY | {example.name: example for example in LESSONS_ONLY}
