"""Reads one roster in a process of its own, where no file can stall or crash the server."""

from typing import Any

from webapp.common import file_jobs
from webapp.homework.roster.reading import read_roster


def _read(_job: dict[str, Any], data: bytes) -> dict[str, object]:
    roster = read_roster(data)
    return {
        "students": [person._asdict() for person in roster.students],
        "notes": list(map(file_jobs.plain, roster.notes)),
    }


if __name__ == "__main__":
    file_jobs.do(_read)
